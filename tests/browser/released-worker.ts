// The service worker of commit 8da63ed, which stored every locale. Readers still have it installed.
import { base, build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Other copies of the site may share this origin, so a cache's name says whose it is. */
const FAMILY = `cell-by-cell ${base}/ site `;
const CACHE = FAMILY + version;
const PAGES = prerendered.filter((path) => path.endsWith('/'));
const FILES = [
  ...build,
  ...[...files, ...prerendered].filter((path) =>
    /(\.svg|course\.json|listings\/.+\.json)$/.test(path),
  ),
];
/** Asked for all at once, the files would keep an open page's own downloads waiting. */
const BATCH = 40;
/** On a network that is there but useless, the stored page is better than a long wait. */
const PATIENCE_MS = 3000;
/** What a server answers when it is too busy or limits a client, as GitHub Pages does. */
const BUSY = [408, 429];

let storing: Promise<void> | undefined;

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;

  const page = pathname.replace(/(\/index\.html|\/)?$/, '/');
  if (request.mode === 'navigate' && PAGES.includes(page)) {
    event.respondWith(freshPage(request, page));
    event.waitUntil(storeMissing());
  } else if (pathname.startsWith(`${base}/_app/immutable/`) || FILES.includes(pathname)) {
    event.respondWith(stored(request).then((response) => response ?? fetch(request)));
  }
});

async function install(): Promise<void> {
  await storeMissing();
  await self.skipWaiting();
}

/** A file that fails costs only itself, and is asked for again when the next page opens. */
function storeMissing(): Promise<void> {
  return (storing ??= download().finally(() => (storing = undefined)));
}

async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = [...FILES, ...PAGES].filter((path) => !held.has(path));
  if (missing.length === 0 || (await isOutdated())) return;

  for (let start = 0; start < missing.length; start += BATCH) {
    const results = await Promise.allSettled(
      missing.slice(start, start + BATCH).map((path) =>
        // Only the build's files have names that change with their contents.
        cache.add(new Request(path, { cache: build.includes(path) ? 'default' : 'no-cache' })),
      ),
    );
    // The network has gone, or the server wants to be left alone.
    if (results.every(({ status }) => status === 'rejected')) break;
  }
  // A deployment during those downloads would have mixed two versions.
  if (await isOutdated()) await Promise.all(missing.map((path) => cache.delete(path)));
}

/** Whether the server is known to have another version of the site. */
function isOutdated(): Promise<boolean> {
  return fetch(`${base}/_app/version.json`, { cache: 'no-cache' })
    .then((response) => response.json())
    .then(
      (live) => live.version !== version,
      () => false,
    );
}

/** The version before this one stays, because its open pages may still ask for their code. */
async function takeOver(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** From oldest to newest. */
async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/** Pages come from the network when they can, so a new deployment shows at once. */
async function freshPage(request: Request, page: string): Promise<Response> {
  const fetching = fetch(request, { cache: 'no-cache' });
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), patience]);
  if (fresh && fresh.status < 500 && !BUSY.includes(fresh.status)) return fresh;
  return (await stored(page)) ?? fetching;
}

/** From the newest version that has it. */
async function stored(request: Request | string): Promise<Response | undefined> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const response = await caches.match(request, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}
