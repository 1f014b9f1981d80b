// What the service worker stores: the whole course, in every locale.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3';

export async function offline(open, report) {
  const page = await open('site/en/glossary/', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  const paths = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  const files = paths.map((path) =>
    readFileSync(path.replace('/site', 'build').replace(/\/$/, '/index.html')),
  );
  report.value(
    `Offline, ${files.length} files: stored`,
    sum(files, (file) => file.length) / 1e6,
    'MB',
  );
  report.value(
    'Offline: gzipped download',
    sum(files, (file) => gzipSync(file).length) / 1e6,
    'MB',
  );
  await page.close();
}
