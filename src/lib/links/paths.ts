import { resolve } from '$app/paths';
import type { Pathname } from '$app/types';

/** The address of a page, from wherever the site is hosted. */
export function pathTo(...parts: string[]): string {
  return resolve(`/${parts.map((part) => `${part}/`).join('')}` as Pathname);
}

/** The same as a whole address, to give to someone else. */
export function urlOf(...parts: string[]): string {
  return new URL(pathTo(...parts), location.href).href;
}
