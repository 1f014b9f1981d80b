/// <reference lib="webworker" />
import { base, build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Other copies of the site may share this origin, so a cache's name says whose it is. */
const FAMILY = `cell-by-cell ${base}/ site `;
const CACHE = FAMILY + version;
const PAGES = prerendered.filter((path) => path.endsWith('/'));
const FILES = [
  ...build,
  ...[...files, ...prerendered].filter((path) => /(\.svg|course\.json)$/.test(path)),
];
/** Asked for all at once, the files would keep an open page's own downloads waiting. */
const BATCH = 40;
/** On a network that is there but useless, the stored page is better than a long wait. */
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;

  const page = pathname.replace(/(\/index\.html|\/)?$/, '/');
  if (request.mode === 'navigate' && PAGES.includes(page))
    event.respondWith(freshPage(request, page));
  else if (pathname.startsWith(`${base}/_app/immutable/`) || FILES.includes(pathname)) {
    event.respondWith(storedFile(request));
  }
});

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  try {
    // Only the build's files have names that change with their contents.
    const requests = [...FILES, ...PAGES].map(
      (path) => new Request(path, { cache: build.includes(path) ? 'default' : 'no-cache' }),
    );
    while (requests.length > 0) await cache.addAll(requests.splice(0, BATCH));
    // A deployment during those downloads would have mixed two versions.
    const live = await fetch(`${base}/_app/version.json`, { cache: 'no-cache' });
    if ((await live.json()).version !== version) throw new Error('The site changed meanwhile');
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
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
  if (fresh && fresh.status < 500) return fresh;
  return (await caches.match(page, { cacheName: CACHE, ignoreVary: true })) ?? fetching;
}

async function storedFile(request: Request): Promise<Response> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const stored = await caches.match(request, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}
