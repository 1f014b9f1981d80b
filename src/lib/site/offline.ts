import { dev } from '$app/environment';
import { pathTo } from '../links/paths';
import type { Order } from './offline-types';

/** Has the site stored in the locale that is being read, so that it opens without a network. */
export async function keepOffline(locale: string): Promise<void> {
  if (dev) return;
  try {
    const found = await navigator.serviceWorker.register(`${pathTo()}service-worker.js`);
    // The newest worker. A message to the old one would keep it from making way.
    const worker = found.installing ?? found.waiting ?? found.active;
    worker?.postMessage({ action: 'read', locale } satisfies Order);
  } catch {
    // Plain http and blocked storage allow no service worker. The site works online without one.
  }
}
