import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { sum } from 'd3';
import { serve } from '../../server.js';
import { redeploy, withReleasedWorker } from '../deployments';
import { test as base, expect, open, PHONE, showAll, violations } from '../site';

const LOCALES = ['en', 'zh-hans', 'zh-hant'];
const PATIENT = { timeout: 60_000 };
const DOWN = () => 503;

const test = base.extend({
  /** The built site on a server of its own, which a test may stop or give another deployment. */
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
  site: async ({}, use) => {
    const mounts = { '': 'build' };
    const server = await serve(mounts);
    await use({ ...server, deploy: (folder) => (mounts[''] = folder) });
    server.close();
  },
});
test.use({ serviceWorkers: 'allow' });
test.describe.configure({ timeout: 180_000 });

const part = (page, id) => page.locator(`[data-part="${id}"]`);
const press = (page, id) => part(page, id).getByRole('button').click();
const isStored = (page, id) => expect(part(page, id)).toContainText('It works offline', PATIENT);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, PATIENT);
}

/** Waits until the worker of the server's deployment has taken over. */
function upgrade(page) {
  return page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
    await (await serviceWorker.ready).update();
    await changed;
  });
}

/** The paths in the newest version's cache. */
function storedPaths(page) {
  return page.evaluate(async () => {
    const name = (await caches.keys()).findLast((each) => each.includes(' site '));
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
}

async function storedLocales(page) {
  const paths = await storedPaths(page);
  return LOCALES.filter((id) => paths.some((path) => path.startsWith(`/${id}/`)));
}

const builtFile = (path) => readFileSync(`build${path.replace(/\/$/, '/index.html')}`);
const storedSize = async (page) => sum(await storedPaths(page), (path) => builtFile(path).length);

const pagesOf = (locale) =>
  readdirSync(`build/${locale}`, { recursive: true })
    .filter((path) => path.endsWith('index.html'))
    .map((path) => `/${locale}/${path.replace('index.html', '')}`);

/** A run of Chinese characters from each of a locale's source files, unless another locale has it too. */
function phrasesOf(locale) {
  const sources = ['content', 'drills', 'guides', 'src/lib']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((to) => `${folder}/${to}`))
    .filter((path) => /\.(md|json)$/.test(path));
  const read = (path) => readFileSync(path, 'utf8');
  const others = sources.filter((path) => !path.includes(locale)).map(read);
  return sources
    .filter((path) => path.includes(locale))
    .flatMap((path) => read(path).match(/\p{sc=Han}{8}/u) ?? [])
    .filter((phrase) => !others.some((text) => text.includes(phrase)));
}

for (const locale of ['en', 'zh-hant']) {
  test(`a visit in ${locale} stores all its pages, and nothing of another locale`, async ({
    page,
    site,
  }) => {
    await visit(page, `${site.origin}/${locale}/glossary/`);
    const paths = await storedPaths(page);
    expect(paths).toEqual(expect.arrayContaining(pagesOf(locale)));
    expect(await storedLocales(page)).toEqual([locale]);
    expect(paths.filter((path) => /__data|__route|^\/python\//.test(path))).toEqual([]);

    // A script's name does not tell its locale, but the words in it do.
    const scripts = paths.filter((path) => path.endsWith('.js')).map(builtFile);
    const text = scripts.join();
    const found = (id) => phrasesOf(id).filter((phrase) => text.includes(phrase));
    expect(found('zh-hans')).toEqual([]);
    expect(found('zh-hant').length > 0).toBe(locale === 'zh-hant');
  });
}

test('every page of the stored locale works offline', async ({ page, site }) => {
  test.setTimeout(900_000);
  await visit(page, `${site.origin}/zh-hant/`);
  site.close();
  const failed = [];
  page.on('requestfailed', (request) => {
    // Leaving a page cancels what it was still fetching.
    if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });
  for (const path of pagesOf('zh-hant')) {
    const response = await page.goto(site.origin + path);
    expect(response.status(), path).toBe(200);
    // SvelteKit adds this once the page's scripts have run.
    await expect(page.locator('#svelte-announcer'), path).toBeAttached();
    // At a reader's first touch, the page fetches the rest of its code.
    await page.keyboard.press('Shift');
    await page.waitForLoadState('networkidle');
  }
  await open(page, `${site.origin}/zh-hant/knapsack/`);
  await showAll(page);
  expect(failed).toEqual([]);
});

test('the reader sees the true size, and adds and removes a language', async ({ page, site }) => {
  await page.goto(`${site.origin}/en/`);
  await page.getByRole('link', { name: 'Offline use' }).click();
  await isStored(page, 'en');
  const one = await storedSize(page);
  await expect(page.getByTestId('total')).toContainText(megabytes(one));
  await expect(part(page, 'zh-hans')).toContainText('Not stored');
  const promised = await part(page, 'zh-hans').locator('.size').textContent();

  await press(page, 'zh-hans');
  await isStored(page, 'zh-hans');
  const two = await storedSize(page);
  expect(megabytes(two - one)).toBe(promised);
  await expect(page.getByTestId('total')).toContainText(megabytes(two));

  await press(page, 'zh-hans');
  await expect(page.getByTestId('total')).toContainText(megabytes(one), PATIENT);
  await expect.poll(() => storedSize(page)).toBe(one);
  await press(page, 'en');
  await expect.poll(() => storedPaths(page), PATIENT).toEqual(['/_app/offline.json']);
});

test('reading stores a language, unless it was removed or is only embedded', async ({
  page,
  site,
}) => {
  await visit(page, `${site.origin}/en/`);
  await open(page, `${site.origin}/zh-hant/knapsack/embed/`);
  await page.goto(`${site.origin}/zh-hans/`);
  await expect.poll(() => storedLocales(page), PATIENT).toEqual(['en', 'zh-hans']);

  await page.goto(`${site.origin}/en/offline/`);
  await isStored(page, 'zh-hans');
  await expect(part(page, 'zh-hant')).toContainText('Not stored');
  await press(page, 'zh-hans');
  await expect(part(page, 'zh-hans')).toContainText('Not stored');
  await page.goto(`${site.origin}/zh-hans/offline/`);
  await expect(part(page, 'zh-hans')).toContainText('未保存');
  await expect.poll(() => storedLocales(page)).toEqual(['en']);
});

test('a language with one file missing is not called stored', async ({ page, site }) => {
  site.refuse((url) => url === '/en/knapsack/' && 503);
  await page.goto(`${site.origin}/en/offline/`);
  await expect(part(page, 'en')).toContainText('Not all stored yet', PATIENT);
  site.refuse(() => false);
  await page.reload();
  await isStored(page, 'en');
});

test('with no service worker, the page says that nothing can be stored', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('en/offline/');
  await expect(page.getByRole('status')).toContainText('cannot be stored here');
  await expect(page.getByRole('main')).not.toContainText('MB');
});

test('offline, a language that is not stored leads to the same step in one that is', async ({
  page,
  site,
}) => {
  await visit(page, `${site.origin}/en/`);
  site.close();
  await page.goto(`${site.origin}/zh-hant/target-sum/#method=table&step=end`);
  await expect(page.getByRole('heading')).toHaveText('瀏覽器裡沒有儲存這個頁面');
  expect(await violations(page)).toEqual([]);
  await expect(page.getByRole('link')).toHaveText(['Open this page in English']);
  await page.getByRole('link').click();
  await expect(page).toHaveURL(`${site.origin}/en/target-sum/#method=table&step=end`);
  await expect(page.locator('[data-method="table"]').getByTestId('answer')).toBeVisible();

  await page.goto(`${site.origin}/en/no-such-page/`);
  await expect(page.getByRole('link')).toHaveText(['Open the home page in English']);
});

test('the choice outlasts a new deployment', async ({ page, site }, { outputDir }) => {
  await page.goto(`${site.origin}/en/offline/`);
  await isStored(page, 'en');
  await press(page, 'zh-hant');
  await isStored(page, 'zh-hant');
  await press(page, 'en');
  await expect(part(page, 'en')).toContainText('Not stored');

  site.deploy(redeploy(outputDir, 'next'));
  await upgrade(page);
  expect(await page.evaluate(() => caches.keys())).toContain('cell-by-cell / site next');
  expect(await storedLocales(page)).toEqual(['zh-hant']);
});

test('a worker whose list is of another deployment does not take over', async ({ page, site }, {
  outputDir,
}) => {
  await visit(page, `${site.origin}/en/`);
  const before = await page.evaluate(() => caches.keys());
  redeploy(outputDir, 'next');
  cpSync('build/_app/offline.json', `${outputDir}/_app/offline.json`);
  site.deploy(outputDir);
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  expect(state).toBe('redundant');
  expect(await page.evaluate(() => caches.keys())).toEqual(before);
});

test('who had every language stored keeps them through upgrades that break off', async ({
  page,
  site,
}, { outputDir }) => {
  async function opensOffline() {
    site.refuse(DOWN);
    for (const locale of LOCALES) {
      const figure = await open(page, `${site.origin}/${locale}/climbing-stairs/embed/#step=end`);
      await expect(figure.answer).toHaveAttribute('data-value', '13');
    }
    await page.goto(`${site.origin}/en/`);
  }
  site.deploy(withReleasedWorker(`${outputDir}/released`));
  await visit(page, `${site.origin}/en/`);
  expect(await storedLocales(page)).toEqual(LOCALES);

  for (const version of ['first', 'second']) {
    site.refuse((url) => !/service-worker|_app\/\w+\.json/.test(url) && 503);
    site.deploy(redeploy(`${outputDir}/${version}`, version));
    await upgrade(page);
    await opensOffline();
  }

  site.refuse(() => false);
  await page.goto(`${site.origin}/en/offline/`);
  await isStored(page, 'en');
  expect(await storedLocales(page)).toEqual(['en']);
  await opensOffline();

  await page.goto(`${site.origin}/en/offline/`);
  await press(page, 'earlier');
  await expect(part(page, 'earlier')).toHaveCount(0);
  await expect(page.getByTestId('total')).toContainText(megabytes(await storedSize(page)));
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 720 }, colorScheme: 'dark' });

  test('the page fits the screen, and breaks no rule of accessibility', async ({ page }) => {
    await page.goto('en/offline/');
    await isStored(page, 'en');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await violations(page)).toEqual([]);
  });
});
