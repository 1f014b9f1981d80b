// The list of this version's files, which site/offline-list.ts writes.
import { version } from '$service-worker';
import type { FileList, Sizes } from '$lib/site/offline-types';
import { CURRENT, storedIn } from './caches';
import { ROOT } from './paths';

export const LIST_PATH = '_app/offline.json';

/** It is fetched once, and then stays in this version's cache. */
export async function fileList(): Promise<FileList> {
  const kept = await storedIn(CURRENT, ROOT + LIST_PATH);
  if (kept) return kept.json();

  const response = await fetch(ROOT + LIST_PATH, { cache: 'no-cache' });
  const list: FileList = await response.clone().json();
  if (list.version !== version) throw new Error('The server has another version of the site');
  await (await caches.open(CURRENT)).put(ROOT + LIST_PATH, response);
  return list;
}

/** All that these locales need. With no locale, the shared files are of no use either. */
export function filesOf(list: FileList, locales: string[]): Sizes {
  return Object.assign({}, ...locales.flatMap((id) => [list.shared, list.locales[id]]));
}
