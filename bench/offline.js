// What the service worker stores for a reader of one language, and for one who asks for all.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3';

async function measure(page, report, name, count) {
  const stored = page.locator('[data-part]', { hasText: 'It works offline' });
  await stored.nth(count - 1).waitFor({ timeout: 120_000 });
  const paths = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((key) => key.includes(' site ')));
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  const files = paths.map((path) =>
    readFileSync(path.replace('/site', 'build').replace(/\/$/, '/index.html')),
  );
  const megabytes = (sizeOf) => sum(files, sizeOf) / 1e6;
  const label = `Offline, ${name}, ${files.length} files`;
  report.value(
    `${label}: stored`,
    megabytes((file) => file.length),
    'MB',
  );
  report.value(
    `${label}: gzipped download`,
    megabytes((file) => gzipSync(file).length),
    'MB',
  );
}

export async function offline(open, report) {
  const page = await open('site/en/offline/', { serviceWorkers: 'allow' });
  await measure(page, report, 'English', 1);
  for (const id of ['zh-hans', 'zh-hant']) await page.locator(`[data-part="${id}"] button`).click();
  await measure(page, report, 'all three languages', 3);
  await page.close();
}
