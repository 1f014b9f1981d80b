// A file server on loopback that compresses text, as most hosts do.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

export async function serveGzipped(folder) {
  // Each file is compressed once, so that no later load waits for that.
  const answers = new Map();

  function answerFor(path) {
    const file = readFileSync(join(folder, path));
    const type = TEXT_TYPES[extname(path)];
    if (!type) return { headers: {}, body: file };
    return { headers: { 'Content-Type': type, 'Content-Encoding': 'gzip' }, body: gzipSync(file) };
  }

  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    try {
      if (!answers.has(path)) answers.set(path, answerFor(path));
    } catch {
      return response.writeHead(404).end('Not found');
    }
    const { headers, body } = answers.get(path);
    response.writeHead(200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
