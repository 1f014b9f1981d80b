/// <reference lib="webworker" />
// The service worker's events. docs/hosting.md says how offline use behaves.
import type { Order } from '$lib/site/offline-types';
import { fileFor, pageFor } from './answer';
import { discard, dropOldVersions } from './caches';
import { choose, noteReading } from './choice';
import { fileList } from './file-list';
import { localeOf, pageAt, ROOT } from './paths';
import { report } from './report';
import { isComplete, update } from './update';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', (event) => event.waitUntil(obey(event.data, event.source)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return;

  const page = request.mode === 'navigate' ? pageAt(request.url) : undefined;
  if (page !== undefined) {
    event.respondWith(pageFor(request, page));
    event.waitUntil(update());
  } else if (/\/_app\/immutable\/|\.(svg|json)$/.test(request.url)) {
    event.respondWith(fileFor(request));
  }
});

async function install(): Promise<void> {
  // Without its list this worker could store nothing. It fails, and the one before it stays.
  await fileList();
  for (const { url } of await self.clients.matchAll({ includeUncontrolled: true })) {
    const page = pageAt(url);
    // An embed's language was chosen by the site that holds it.
    const locale = page && !page.endsWith('/embed/') && localeOf(page);
    if (locale) await noteReading(locale);
  }
  await update();
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  // Until this version is whole, an old one may be all that opens offline.
  if (await isComplete()) await dropOldVersions();
  await self.clients.claim();
}

async function obey(order: Order, page: ExtendableMessageEvent['source']): Promise<void> {
  if (order.action === 'read') {
    await noteReading(order.locale);
    return update();
  }
  if (order.action === 'discard') await discard(order.extra);
  const isChoice = order.action === 'store' || order.action === 'remove';
  if (isChoice) await choose(order.locale, order.action === 'store');
  const updating = isChoice && update();
  page?.postMessage(await report());
  await updating;
}
