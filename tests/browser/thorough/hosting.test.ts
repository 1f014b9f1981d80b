import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../server.js';
import { expect, open, showAll, test } from '../site';

for (const ending of ['', '/index.html']) {
  test(`a link that ends in "target-sum${ending}" works`, async ({ page }) => {
    await page.goto(`en/target-sum${ending}#step=end`, { waitUntil: 'commit' });
    await expect(page.getByTestId('answer')).toHaveAttribute('data-value', '3');
    await expect(page).toHaveURL(/target-sum\/#step=end$/);
  });
}

test('a link without its last slash works on a server that does not redirect', async ({ page }) => {
  await page.route('**/target-sum', (route) =>
    route.fulfill({ path: 'build/en/target-sum/index.html' }),
  );
  await page.goto('en/target-sum#step=end', { waitUntil: 'commit' });
  await expect(page.getByTestId('answer')).toHaveAttribute('data-value', '3');
  await expect(page).toHaveURL(/target-sum\/#step=end$/);
});

test('nothing is requested from another origin, and the policy forbids it', async ({
  page,
  baseURL,
}) => {
  const outside = await serve({});
  const strays = [];
  page.on('request', (request) => request.url().startsWith(baseURL) || strays.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && strays.push(message.text()));
  for (const path of ['en/', 'zh-hans/predict-the-winner/', 'en/target-sum/']) {
    await page.goto(path);
    await showAll(page);
  }
  expect(strays).toEqual([]);
  const reach = (url) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'reached',
      () => 'blocked',
    );
  expect(await page.evaluate(reach, outside.origin)).toBe('blocked');
  outside.close();
});

test('the 404 page finds the site from any depth', async ({ page, baseURL }) => {
  await page.route('**/no/such/page/', (route) =>
    route.fulfill({ status: 404, path: 'build/404.html' }),
  );
  await page.goto('en/no/such/page/');
  await expect(page.getByRole('link', { name: '目標和' })).toHaveAttribute(
    'href',
    `${baseURL}zh-hant/target-sum/`,
  );
});

test('the build carries the notices of what it bundles', () => {
  expect(readFileSync('build/licenses.txt', 'utf8')).toMatch(
    /inter .*OFL[^]*d3-zoom .*ISC[^]*svelte .*MIT/,
  );
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  test.describe.configure({ mode: 'default' });

  // A second deployment, which is also the one that knows its address.
  const next = mkdtempSync(join(tmpdir(), 'deployment-'));
  test.beforeAll(() => {
    execSync('npm run build', {
      env: { ...process.env, BUILD_DIR: next, SITE_URL: 'https://notes.example/dp' },
      stdio: 'pipe',
    });
  });
  test.afterAll(() => rmSync(next, { recursive: true }));

  const versionOf = (folder) =>
    JSON.parse(readFileSync(join(folder, '_app/version.json'), 'utf8')).version;
  const caches = (page) => page.evaluate(() => caches.keys());

  async function visit(page, root) {
    await page.goto(`${root}/en/`);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL), {
        timeout: 40_000,
      })
      .toBe(`${root}/service-worker.js`);
  }

  test('a site URL adds hreflang, previews and a sitemap', () => {
    const page = readFileSync(join(next, 'en/target-sum/index.html'), 'utf8');
    expect(page).toContain(
      'hreflang="zh-Hant" href="https://notes.example/dp/zh-hant/target-sum/"',
    );
    expect(page).toContain('property="og:image" content="https://notes.example/dp/preview.png"');
    expect(readFileSync(join(next, 'sitemap.xml'), 'utf8')).toContain(
      '<loc>https://notes.example/dp/zh-hans/target-sum/</loc>',
    );
    expect(readFileSync('build/en/target-sum/index.html', 'utf8')).not.toContain('og:image');
  });

  test('after a visit in each locale, lessons work offline in all of them', async ({ page }) => {
    const server = await serve({ '': 'build' });
    await visit(page, server.origin);
    for (const locale of ['zh-hans', 'zh-hant']) {
      await page.goto(`${server.origin}/${locale}/offline/`);
      await expect(page.locator(`[data-part="${locale}"]`)).toContainText(/可以(离线|離線)使用/, {
        timeout: 40_000,
      });
    }
    server.close();
    for (const locale of ['en', 'zh-hans', 'zh-hant']) {
      for (const [lesson, answer] of [
        ['predict-the-winner/', 'true'],
        ['target-sum/index.html', '3'],
        ['climbing-stairs/', '13'],
      ]) {
        const figure = await open(
          page,
          `${server.origin}/${locale}/${lesson}#method=search&step=end`,
        );
        await expect(figure.answer).toHaveAttribute('data-value', answer);
        await expect(figure.root.getByRole('tree')).toBeVisible();
      }
    }
    await showAll(page);
    await page.locator('header button').first().click();
    await page.getByRole('link', { name: '戳氣球' }).click();
    await page.waitForURL(/burst-balloons/);
    await showAll(page);
  });

  test('one failed file costs only itself, and a 429 page never shows', async ({ page }) => {
    const server = await serve({ '': 'build' });
    const isStored = (path) => page.evaluate((url) => window.caches.match(url).then(Boolean), path);
    server.refuse((url) => url === '/en/knapsack/' && 503);
    await visit(page, server.origin);
    expect([await isStored('/en/knapsack/'), await isStored('/en/target-sum/')]).toEqual([
      false,
      true,
    ]);

    server.refuse(() => 429);
    await open(page, `${server.origin}/en/coin-change/#step=3`);
    server.refuse(() => false);
    await expect(async () => {
      await page.goto(`${server.origin}/en/glossary/`);
      expect(await isStored('/en/knapsack/')).toBe(true);
    }).toPass();
    server.close();
  });

  test('a new deployment takes over, breaks no open page, and spares a second copy', async ({
    page,
    context,
  }) => {
    const mounts = { '/a/b': 'build', '/a': 'build' };
    const server = await serve(mounts);
    await visit(page, `${server.origin}/a`);
    await visit(page, `${server.origin}/a/b`);
    const old = await open(page, `${server.origin}/a/en/target-sum/#step=3`);

    mounts['/a'] = next;
    const fresh = await context.newPage();
    await open(fresh, `${server.origin}/a/en/target-sum/#step=3`);
    await expect(fresh.locator('link[rel="canonical"]')).toBeAttached();
    await fresh.evaluate(async () => {
      const changed = new Promise(
        (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
      );
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      if (registration.installing || registration.waiting) await changed;
    });
    const names = await caches(fresh);
    expect(names.filter((name) => !name.endsWith('languages'))).toEqual([
      `cell-by-cell /a/ site ${versionOf('build')}`,
      `cell-by-cell /a/b/ site ${versionOf('build')}`,
      `cell-by-cell /a/ site ${versionOf(next)}`,
    ]);
    expect(names.filter((name) => name.endsWith('languages'))).toEqual([
      'cell-by-cell /a/ languages',
      'cell-by-cell /a/b/ languages',
    ]);

    // The old page's share dialog is in a file that the server no longer has.
    await page.bringToFront();
    await old.button('Share').click();
    await expect(page.getByRole('dialog')).toBeVisible();

    server.close();
    await open(page, `${server.origin}/a/en/climbing-stairs/#step=3`);
    await expect(page.locator('link[rel="canonical"]')).toBeAttached();
    await open(page, `${server.origin}/a/b/en/climbing-stairs/#step=3`);
    await expect(page.locator('link[rel="canonical"]')).toHaveCount(0);
  });
});
