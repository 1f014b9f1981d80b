import { resolve } from '$app/paths';

/** The address of a page, from wherever the site is hosted. */
export function pathTo(...parts: string[]): string {
  // The site has too many kinds of path for TypeScript to match their union, so one stands for all.
  return resolve(`/${parts.map((part) => `${part}/`).join('')}` as '/');
}

/** The same as a whole address, to give to someone else. */
export function urlOf(...parts: string[]): string {
  return new URL(pathTo(...parts), location.href).href;
}
