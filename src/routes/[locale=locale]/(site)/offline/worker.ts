import { urlOf } from '$lib/links/paths';

/** The newest service worker of this copy of the site, even if it is still storing its files. */
export async function newestWorker(): Promise<ServiceWorker | undefined> {
  try {
    const found = await navigator.serviceWorker.getRegistration();
    // Another copy of the site, in a folder above this one, may have a worker too.
    if (found?.scope !== urlOf()) return undefined;
    return found.installing ?? found.waiting ?? found.active ?? undefined;
  } catch {
    // Plain http and blocked storage allow no service worker.
    return undefined;
  }
}
