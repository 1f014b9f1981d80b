// The caches of this copy of the site. Other copies may share the origin, so a name says whose it is.
import { base, version } from '$service-worker';
import type { Extra } from '$lib/site/offline-types';
import { ROOT } from './paths';

const FAMILY = `cell-by-cell ${base}/ site `;
export const CURRENT = FAMILY + version;
/** It has no version, so it outlasts a deployment. */
export const CHOICE = `cell-by-cell ${base}/ languages`;
/** playground/sandbox/download.ts fills it. */
const PYTHON = `cell-by-cell ${base}/ python`;

/** From oldest to newest. */
async function versions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

export async function cachesOf(extra: Extra): Promise<string[]> {
  if (extra === 'python') return (await caches.has(PYTHON)) ? [PYTHON] : [];
  const names = await versions();
  // A cache after this one belongs to a new worker, which is still filling it.
  return names.slice(0, Math.max(0, names.indexOf(CURRENT)));
}

export async function discard(extra: Extra): Promise<void> {
  for (const name of await cachesOf(extra)) await caches.delete(name);
}

/** The version before this one stays, because its open pages may still ask for their code. */
export async function dropOldVersions(): Promise<void> {
  const others = (await versions()).filter((name) => name !== CURRENT);
  for (const name of others.slice(0, -1)) await caches.delete(name);
}

export async function storedPaths(): Promise<Set<string>> {
  const requests = await (await caches.open(CURRENT)).keys();
  return new Set(requests.map(({ url }) => url.slice(ROOT.length)));
}

export function storedIn(cacheName: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** From the newest version that has it. */
export async function stored(url: string): Promise<Response | undefined> {
  for (const name of (await versions()).reverse()) {
    const response = await storedIn(name, url);
    if (response) return response;
  }
}
