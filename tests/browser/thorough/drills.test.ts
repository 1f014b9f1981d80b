import { readdirSync, readFileSync } from 'node:fs';
import { scriptWeight } from '../../weight.js';
import { share } from '../sharing';
import { activityIn, expect, figureIn, open, PHONE, test, violations } from '../site';

const LOCALES = ['en', 'zh-hans', 'zh-hant'];

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [index, id] of readdirSync('drills').entries()) {
    test(`${id} shows its whole table with Next, and passes its own recurrence`, async ({
      page,
    }) => {
      const table = await open(page, `${LOCALES[index % 3]}/${id}/#step=end`);
      await expect(table.answer).toBeVisible();
      await expect(table.root.locator('.navigator')).toHaveCount(0);
      await expect(table.current).toBeInViewport({ ratio: 0.9 });
      await expect(table.root.locator('[data-action="previous"]')).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

      const writing = await activityIn(page, 'Derive');
      await writing.getByTestId('editor').getByRole('textbox').focus();
      await page.keyboard.insertText(readFileSync(`drills/${id}/recurrence.dp`, 'utf8'));
      await writing.locator('[data-action="check"]').click();
      const verdict = writing.getByTestId('verdict');
      await expect(verdict).toHaveAttribute('data-value', 'pass', { timeout: 30_000 });
    });
  }
});

test('the solution is folded, and its links lead to steps that say what a cell means', async ({
  page,
}) => {
  await page.goto('en/cut-a-stick/');
  await expect(page.getByRole('heading', { name: 'Find the state' })).toBeHidden();
  await page.locator('details.solution > summary').click();
  await page.getByRole('link', { name: 'the last cell' }).click();
  const table = figureIn(page, 'table');
  await expect(table.current).toHaveAttribute('data-value', '18');
  await expect(table.status).toContainText(
    'dp[0][4] is the least cost of all cuts between positions 0 and 10.',
  );
  expect(await violations(page)).toEqual([]);
});

test('a practice problem with its figure is no heavier than the whiteboard', async ({ page }) => {
  expect(await scriptWeight(page, 'zh-hant/cut-a-stick/#step=3')).toBeLessThanOrEqual(250_000);
});

test('the input and the step outlast a reload, Back and a change of language', async ({ page }) => {
  const table = await open(page, 'en/house-robber-ii/#nums=2,7,9,3,1&step=4');
  await expect(table.current).toHaveAttribute('data-value', '11');
  await table.enter('nums', '５，１，１，５');
  for (let count = 0; count < 2; count++) await table.press('next');
  await expect(page).toHaveURL(/#method=table&nums=5,1,1,5&step=2/);
  await page.reload();
  await expect(table.current).toHaveAttribute('data-value', '5');
  await page.getByRole('link', { name: '简体中文' }).click();
  await expect(table.status).toContainText('从排成直线的房屋 [5] 中');
  await page.goBack();
  await expect(table.field('nums')).toHaveValue('5, 1, 1, 5');
  await expect(table.range).toHaveValue('2');
});

test('a link that cannot be read says why, above the default table', async ({ page }) => {
  const table = await open(page, 'en/cut-a-stick/#n=5&cuts=2,2');
  await expect(table.alert).toContainText('The position 2 is given twice');
  await expect(table.field('cuts')).toHaveValue('5, 4, 6');

  const challenge = await open(page, 'en/decode-ways/#s=1x');
  await expect(page.locator('details.solution')).toHaveAttribute('open');
  await expect(challenge.alert).toContainText('“x”');
});

test('the figure tests the reader and is presented', async ({ page }) => {
  const table = await open(page, 'en/house-robber-ii/#step=2&mode=predict');
  await expect(table.button('Test me')).toHaveAttribute('aria-pressed', 'true');
  await expect(table.cell('0,2')).not.toHaveAttribute('data-value');
  await table.button('Present').click();
  await expect(table.root).toHaveAttribute('data-view', 'present');
});

test('Share leads to the problem’s own page, embed and class set', async ({ page }) => {
  const { dialog } = await share(page, 'en/cut-a-stick/#step=7');
  await expect(dialog.getByRole('textbox').first()).toHaveValue(
    /\/en\/cut-a-stick\/#method=table&n=10&cuts=5,4,6&step=7$/,
  );
  await dialog.getByRole('link', { name: 'class set' }).click();
  await expect(page).toHaveURL(/cut-a-stick\/homework\//);
  await expect(page.getByTestId('sheet')).toHaveCount(30);
  await expect(page.getByTestId('sheet').first()).toContainText('A stick has length');

  const embedded = await open(page, 'en/cut-a-stick/embed/#step=7&from=5&to=8');
  await expect(embedded.current).toHaveAttribute('data-cell', '2,4');
  await expect(embedded.range).toHaveAttribute('max', '8');
  await page.goto('zh-hant/cut-a-stick/embed/#at=activity-Derive');
  await expect(page.getByText('一根木棍長')).toBeVisible();
  await expect(page.getByTestId('editor')).toBeVisible();
});
