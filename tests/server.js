// A plain file server on loopback, as a host would run one.
import { createServer } from 'node:http';
import serveStatic from 'serve-static';

/** Serves each folder under its path prefix. `mounts` is read afresh on every request. */
export async function serve(mounts, headers = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeaders(new Headers({ 'Cache-Control': 'no-store', ...headers }));
    const status = server.refuses?.(request.url);
    if (status) return response.writeHead(status).end('Refused');
    const missing = () => response.writeHead(404).end('Not found');
    const prefix = Object.keys(mounts).find((path) => request.url.startsWith(path));
    if (prefix === undefined) return missing();
    // A redirect to a folder's last slash is made from this, and must keep the prefix.
    request.originalUrl = request.url;
    request.url = request.url.slice(prefix.length) || '/';
    serveStatic(mounts[prefix])(request, response, missing);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** From now on, answers with the status that `statusOf` gives an address, if it gives one. */
    refuse: (statusOf) => (server.refuses = statusOf),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
