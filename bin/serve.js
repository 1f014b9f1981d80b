import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

/**
 * Serves a folder until the process ends.
 * @param {string} site
 * @param {{ port: string, host: string }} options
 * @returns {Promise<string>} the site's address
 */
export async function serveSite(site, { port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every address.
  if (!host) throw new Error('--host needs a name or an address.');

  const missing = readFileSync(join(site, '404.html'));
  const files = serveStatic(site);
  const server = createServer((request, response) => {
    // An embed in a sandboxed iframe has no origin, and needs this to load its scripts.
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response, (error) => {
      // "production" keeps the error's stack out of the reply.
      if (error) finalhandler(request, response, { env: 'production' })(error);
      else response.writeHead(404, { 'Content-Type': 'text/html' }).end(missing);
    });
  }).listen(Number(port), host);

  await once(server, 'listening').catch(({ code }) => {
    if (code === 'EADDRINUSE')
      throw new Error(`Port ${port} is in use. Choose another with --port.`);
    if (code === 'EACCES') throw new Error(`You may not use port ${port}. Choose one above 1023.`);
    throw new Error(`Cannot listen on "${host}" (${code}). --host must be this machine.`);
  });
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return `http://${host.includes(':') ? `[${host}]` : host}:${address.port}/`;
}
