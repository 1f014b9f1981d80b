import { dev } from '$app/environment';
import { pathTo } from '../links/paths';

/** Stores the whole site, so that it opens without a network. */
export async function keepOffline(): Promise<void> {
  try {
    if (!dev) await navigator.serviceWorker.register(`${pathTo()}service-worker.js`);
  } catch {
    // Plain http and blocked storage allow no service worker. The site works online without one.
  }
}
