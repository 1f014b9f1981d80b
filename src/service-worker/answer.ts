// Whether a request is answered by the network or from a cache.
import { CURRENT, stored, storedIn } from './caches';
import { notStoredPage } from './not-stored';
import { ROOT } from './paths';

/** On a network that is there but useless, the stored page is better than a long wait. */
const PATIENCE_MS = 3000;
/** What a server answers when it is too busy or limits a client, as GitHub Pages does. */
const BUSY = [408, 429];

/** The server's answer, unless there is none, or the server is in trouble. */
function fromServer(request: Request): Promise<Response | undefined> {
  return fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status < 500 && !BUSY.includes(response.status) ? response : undefined),
    () => undefined,
  );
}

/** Pages come from the network when they can, so a new deployment shows at once. */
export async function pageFor(request: Request, page: string): Promise<Response> {
  const fetching = fromServer(request);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (
    (await Promise.race([fetching, patience])) ??
    (await stored(ROOT + page)) ??
    (await fetching) ??
    notStoredPage(page, new URL(request.url).hash)
  );
}

export async function fileFor(request: Request): Promise<Response> {
  const { url } = request;
  if (url.includes('/_app/immutable/')) return (await stored(url)) ?? fetch(request);
  // Any other file keeps its name when it changes, so an earlier version's copy comes last.
  return (
    (await storedIn(CURRENT, url)) ??
    (await fromServer(request)) ??
    (await stored(url)) ??
    Response.error()
  );
}
