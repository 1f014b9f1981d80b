// Makes this version's cache hold the files of the wanted locales, and no others.
import { version } from '$service-worker';
import type { Sizes } from '$lib/site/offline-types';
import { CHOICE, CURRENT, storedPaths } from './caches';
import { wantedLocales } from './choice';
import { fileList, filesOf, LIST_PATH } from './file-list';
import { ROOT } from './paths';

/** Asked for all at once, the files would keep an open page's own downloads waiting. */
const BATCH = 40;

let running: Promise<void> | undefined;
let isAskedAgain = false;

/** One update runs at a time. If it is asked for meanwhile, it runs once more. */
export function update(): Promise<void> {
  isAskedAgain = true;
  return (running ??= runUpdates());
}

export const isUpdating = (): boolean => running !== undefined;

/** Whether the reader's locales are known, and all their files are stored. */
export async function isComplete(): Promise<boolean> {
  return (await caches.has(CHOICE)) && (await missingPaths()).length === 0;
}

async function runUpdates(): Promise<void> {
  try {
    while (isAskedAgain) {
      isAskedAgain = false;
      await removeUnwanted();
      await storeMissing();
    }
  } finally {
    running = undefined;
  }
}

async function wantedFiles(): Promise<Sizes> {
  return filesOf(await fileList(), await wantedLocales());
}

async function missingPaths(): Promise<string[]> {
  const wanted = await wantedFiles();
  const held = await storedPaths();
  return Object.keys(wanted).filter((path) => !held.has(path));
}

async function remove(paths: string[]): Promise<void> {
  const cache = await caches.open(CURRENT);
  await Promise.all(paths.map((path) => cache.delete(ROOT + path)));
}

async function removeUnwanted(): Promise<void> {
  const wanted = await wantedFiles();
  const held = [...(await storedPaths())];
  await remove(held.filter((path) => !(path in wanted) && path !== LIST_PATH));
}

/** A file that fails costs only itself, and is asked for again when the next page opens. */
async function storeMissing(): Promise<void> {
  const missing = await missingPaths();
  if (missing.length === 0 || (await isOutdated())) return;

  const cache = await caches.open(CURRENT);
  for (let start = 0; start < missing.length; start += BATCH) {
    // The reader may remove a locale while it is arriving.
    const wanted = await wantedFiles();
    const batch = missing.slice(start, start + BATCH).filter((path) => path in wanted);
    const results = await Promise.allSettled(batch.map((path) => store(cache, path)));
    // The network has gone, or the server wants to be left alone.
    if (results.every(({ status }) => status === 'rejected')) break;
  }
  // A deployment during those downloads would have mixed two versions.
  if (await isOutdated()) await remove(missing);
}

async function store(cache: Cache, path: string): Promise<void> {
  // Only these files have names that change with their contents.
  const isFixed = path.startsWith('_app/immutable/');
  const response = await fetch(ROOT + path, { cache: isFixed ? 'default' : 'no-cache' });
  if (response.ok) return cache.put(ROOT + path, response);
  // Chromium lets a new worker have three requests open. `cache.add` would leave this one open.
  await response.body?.cancel();
  throw new Error(`The server answered ${response.status} for ${path}`);
}

/** Whether the server is known to have another version of the site. */
function isOutdated(): Promise<boolean> {
  return fetch(`${ROOT}_app/version.json`, { cache: 'no-cache' })
    .then((response) => response.json())
    .then(
      (live) => live.version !== version,
      () => false,
    );
}
