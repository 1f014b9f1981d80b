import { readFileSync } from 'node:fs';
import { expect, figureIn, numbers, open, PHONE, test, violations } from './site';

const FACT = 'cell-by-cell:progress:';
const DRAFT = 'cell-by-cell:draft:';
const draft = (code) => JSON.stringify({ version: 1, code, call: '' });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function homeWith(page, records) {
  await page.goto('en/');
  await page.evaluate((records) => {
    localStorage.clear();
    Object.assign(localStorage, records);
  }, records);
  await page.reload();
  await figureIn(page, 'table').show();
}

const load = (page, text) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

for (const [screen, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test('the first screen has a whole figure in mid-run, Next and a way to start', async ({
      page,
    }) => {
      await page.goto('en/');
      const table = figureIn(page, 'table');
      await expect(table.current).toHaveAttribute('data-value', '5');
      await expect(table.root.locator('[data-cell]')).toHaveCount(7);
      await expect(table.root).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole('link', { name: 'Start: Climbing Stairs' })).toBeInViewport();
      await expect(table.status).toContainText('dp[4] = 5', { useInnerText: true });
      await expect(table.status).toContainText('5 ways');
      await table.press('next');
      await expect(table.range).toHaveValue('6');
    });

    test('the menu leads to any problem, and finds one by its number', async ({ page }) => {
      await page.goto('zh-hans/glossary/');
      await page.getByRole('button', { name: '课程' }).click();
      const menu = page.getByRole('navigation', { name: '课程' });
      await expect(menu.getByRole('link', { name: '矩阵' })).toBeAttached();
      await expect(menu.getByRole('link', { name: '演练场' })).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await menu.getByRole('searchbox').fill('４９４');
      await menu.getByRole('searchbox').press('Enter');
      await expect(page).toHaveTitle('目标和（LeetCode 494） · 逐格');
    });
  });
}

test('the map keeps each challenge with its lesson, and lines the lessons up', async ({ page }) => {
  await page.goto('en/');
  const cardsOf = (title) =>
    page.locator('#course').getByRole('list').filter({ hasText: title }).getByRole('listitem');
  const [stairs, robber] = [cardsOf('Climbing Stairs'), cardsOf('House Robber').first()];
  await expect(stairs.getByRole('link')).toHaveText([
    'Climbing Stairs',
    'Min Cost Climbing Stairs',
  ]);
  const [left, right] = [await stairs.first().boundingBox(), await robber.boundingBox()];
  expect([right.y, right.height]).toEqual([left.y, left.height]);
});

test('a link to the home page still sets its figure', async ({ page }) => {
  await page.goto('en/#method=table&n=10&step=end');
  await expect(figureIn(page, 'table').answer).toHaveAttribute('data-value', '89');
});

test(
  'Continue leads to the lesson last worked on, or else the furthest, and on once that is done',
  { tag: '@thorough' },
  async ({ page }) => {
    const done = (...facts) =>
      Object.fromEntries(facts.map((fact) => [FACT + fact, '{"version":1}']));
    const next = page.getByRole('link', { name: 'Continue' });
    await homeWith(page, done('house-robber:exercise:1', 'coin-change:question:larger'));
    await expect(next).toHaveText('Continue: Coin Change');
    await (await open(page, 'en/house-robber/#step=2')).press('next');
    await page.waitForFunction(() => localStorage['cell-by-cell:last']);
    await page.goto('en/');
    await expect(next).toHaveAttribute('href', /house-robber\/#figure-table$/);
    await homeWith(page, done('coin-change:question:larger', 'coin-change:question:infinity'));
    await expect(next).toHaveText('Continue: Rod Cutting');
    await expect(page.getByRole('img', { name: 'done' })).toHaveCount(1);
  },
);

test(
  'a saved file merges into another browser, and asks before it replaces a draft',
  { tag: '@thorough' },
  async ({ page }) => {
    const mine = {
      [`${FACT}knapsack:exercise:7`]: '{"version":1}',
      [`${DRAFT}other`]: draft('mine'),
    };
    const theirs = {
      [`${FACT}target-sum:question:zero`]: '{"version":1}',
      [`${DRAFT}target-sum`]: draft('# 目标 <b>\n'),
      [`${DRAFT}other`]: draft('theirs'),
      'cell-by-cell:rule:knapsack': '{"version":1,"rule.state":"room"}',
    };
    await homeWith(page, theirs);
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save to a file' }).click();
    const file = readFileSync(await (await saving).path(), 'utf8');

    await homeWith(page, mine);
    await load(page, `\ufeff${file}`);
    await expect(page.getByText('Added 2 records of progress and 1 draft.')).toBeVisible();
    await page.getByRole('button', { name: 'Keep this browser’s' }).click();
    expect(await stored(page)).toEqual({ ...theirs, ...mine });

    // Text that another tab stored after the question was asked is shown before it is replaced.
    await load(page, file);
    const use = page.getByRole('button', { name: 'Use the file’s' });
    await use.waitFor();
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`${DRAFT}other`, draft('newer')],
    );
    await use.click();
    await expect(page.getByRole('textbox', { name: 'Keep this browser’s' })).toHaveValue('newer');
    await use.click();
    expect(await stored(page)).toEqual({ ...mine, ...theirs });
  },
);

test(
  'a bad file is refused with its cause, and changes nothing',
  { tag: '@thorough' },
  async ({ page }) => {
    const good = { format: 'cell-by-cell', version: 1, progress: ['a:question:b'], drafts: {} };
    const text = (changes) => JSON.stringify({ ...good, ...changes }, undefined, 2);
    await homeWith(page, {});
    for (const [file, cause] of [
      ['', 'not a progress file'],
      [text().slice(0, -9), 'damaged or cut short'],
      ['{"name":"cell-by-cell"}', 'not a progress file'],
      [text({ drafts: { other: 5 } }), 'damaged or cut short'],
      [text({ version: 3 }), 'newer version'],
      [text({ progress: numbers(200_000, (k) => `a:exercise:${k}`) }), 'does not fit'],
    ]) {
      await load(page, file);
      await expect(page.getByRole('alert')).toContainText(cause);
    }
    expect(await stored(page)).toEqual({});
  },
);

test('a lesson keeps its text on a host that strips comments from pages', async ({ page }) => {
  const html = readFileSync('build/en/coin-change/index.html', 'utf8').replace(/<!--.*?-->/g, '');
  await page.route('**/coin-change/', (route) =>
    route.fulfill({ contentType: 'text/html', body: html }),
  );
  await page.goto('en/coin-change/#step=3');
  await expect(figureIn(page, 'table').status).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Time and space' })).toBeVisible();
});
