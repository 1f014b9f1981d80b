import { expect, numbers, open, showAll, test } from '../site';

/** What `read` finds in the page while it is being printed. */
async function onPaper(page, read) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(`addEventListener('beforeprint', () => (window.found = (${read})()))`);
  await page.pdf();
  return page.evaluate(() => window.found);
}

const parts = () =>
  Object.fromEntries(
    [...document.querySelectorAll('[data-activity], [data-method]')].map((part) => [
      part.dataset.activity ?? part.dataset.method,
      `${part.textContent} svg:${part.querySelectorAll('svg.drawing').length}`,
    ]),
  );

test('parts that were seen print the numbers typed since', async ({ page }) => {
  const sweep = await open(page, 'en/target-sum/#method=sweep');
  await showAll(page);
  await sweep.enter('nums', '1 2 3 4 5 8');
  const found = await onPaper(page, parts);
  expect(found.Work).toContain('For your 6 numbers');
  expect(found.FindSigns).toContain('+8');
});

test('parts that were never seen print in full', async ({ page }) => {
  await open(page, 'en/predict-the-winner/#nums=3,9,1,2&step=7&memo.step=9');
  await expect
    .poll(() => onPaper(page, parts))
    .toMatchObject({
      Walk: expect.stringContaining('dp[0][3] = 7'),
      Agreement: expect.stringContaining('2 × 11 − 15 = 7'),
      Work: expect.stringContaining('Search: 15 calls'),
      Exercise: expect.stringContaining('nums ='),
      memo: expect.stringContaining('svg:2'),
      search: expect.stringContaining('svg:1'),
    });
});

test('signs print, and the two sweeps have one row of indexes', async ({ page }) => {
  await page.goto('en/target-sum/');
  await showAll(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('[data-activity="FindSigns"] button:visible')).toHaveCount(5);
  await expect(page.locator('[data-method="forward"]').getByText('s = 3')).toHaveCount(1);
});

test('a table too wide for paper says so, under its whole input', async ({ page }) => {
  const nums = numbers(60, (k) => k);
  const table = await open(page, `en/predict-the-winner/#nums=${nums}&step=70`);
  await page.emulateMedia({ media: 'print' });
  await expect(table.root.getByText('of its 60 × 60 cells')).toBeVisible();
  await expect(table.root.getByText(`= ${nums.join(', ')}`)).toBeVisible();
});

test('a slip that was never seen prints both of its tables', async ({ page }) => {
  await open(page, 'en/predict-the-winner/#method=search&table.slip=added-lead&table.step=5');
  expect((await onPaper(page, parts)).table).toMatch(/The first difference.*svg:2$/s);
});
