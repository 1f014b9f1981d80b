// A path here starts at the site's root, as in the list of files: "en/knapsack/".
import { locales } from '$lib/i18n/locales';

export const ROOT = new URL('.', location.href).href;

export function localeOf(path: string): string | undefined {
  return locales.find(({ id }) => path.startsWith(`${id}/`))?.id;
}

/** The path of the page at an address, unless that is a file, or is not this site's. */
export function pageAt(url: string): string | undefined {
  const folder = url.split(/[?#]/)[0].replace(/(\/index\.html|\/)?$/, '/');
  if (!folder.startsWith(ROOT)) return undefined;
  const path = folder.slice(ROOT.length);
  return path === '' || (localeOf(path) && !path.includes('.')) ? path : undefined;
}
