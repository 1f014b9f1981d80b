// What is stored now, for the page that shows it.
import type { Extra, LocaleReport, Report, Sizes } from '$lib/site/offline-types';
import { cachesOf, storedPaths } from './caches';
import { wantedLocales } from './choice';
import { fileList, filesOf } from './file-list';
import { isUpdating } from './update';

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const sizeOf = (files: Sizes): number => sum(Object.values(files));

/** The page asks every second, and measuring reads every file. So it is done once for each state. */
const measured = new Map<string, Promise<number>>();

async function measure(name: string): Promise<number> {
  const cache = await caches.open(name);
  const state = `${name} ${(await cache.keys()).length}`;
  if (!measured.has(state)) measured.set(state, readSize(cache));
  return measured.get(state)!;
}

async function readSize(cache: Cache): Promise<number> {
  const blobs = await Promise.all((await cache.matchAll()).map((response) => response.blob()));
  return sum(blobs.map(({ size }) => size));
}

/** The list gives only this version's sizes, so the rest are measured. */
async function extraSize(extra: Extra): Promise<number> {
  return sum(await Promise.all((await cachesOf(extra)).map(measure)));
}

export async function report(): Promise<Report> {
  const list = await fileList();
  const extras = { python: await extraSize('python'), earlier: await extraSize('earlier') };
  // Read first, so that an update which ends just now is not taken for one that gave up.
  const isDownloading = isUpdating();
  const wanted = await wantedLocales();
  const held = await storedPaths();
  const heldOf = (files: Sizes): number => sum([...held].map((path) => files[path] ?? 0));

  const ids = Object.keys(list.locales);
  const locales = ids.map((id): [string, LocaleReport] => {
    const needed = filesOf(list, [id]);
    const progress = heldOf(needed) / sizeOf(needed);
    return [id, { bytes: sizeOf(list.locales[id]), isWanted: wanted.includes(id), progress }];
  });
  const listBytes = JSON.stringify(list).length;
  return {
    storedBytes: listBytes + heldOf(filesOf(list, ids)) + sizeOf(extras),
    sharedBytes: listBytes + sizeOf(list.shared),
    isDownloading,
    locales: Object.fromEntries(locales),
    extras,
  };
}
