import { expect, figureIn, PHONE, test, violations } from '../site';
import { boardAt, EXAMPLES, linkTo } from '../whiteboard';

const TWICE = 'f[0] = 1\nf[i] = 2 * f[i-1]\nanswer = f[5]';

test('drafts are kept by name, a link replaces none, and they travel in the progress file', async ({
  page,
}) => {
  const { editor, table, write } = await boardAt(page, 'en/whiteboard/');
  const drafts = page.getByRole('button', { name: 'Drafts' });
  await write(TWICE);
  await drafts.click();
  await page.locator('[name="draft"]').fill('<b>Twice</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Twice</b>');

  await page.goto(linkTo(EXAMPLES.stairs, 'step=end'));
  await expect(table.answer).toHaveAttribute('data-value', '13');
  await page.keyboard.press('Escape');
  await write(EXAMPLES.stairs.replace('6', '7'));
  await expect(table.answer).toHaveAttribute('data-value', '21');

  await page.goto('en/');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save to a file' }).click();
  const file = await (await saving).path();
  await page.goto('en/whiteboard/');
  await expect(editor).toContainText('2 * f[i-1]');

  await page.goto('en/');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByRole('button', { name: 'Save to a file' })).toBeEnabled();
  await page.locator('input[type="file"]').setInputFiles(file);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBeGreaterThan(1);
  await boardAt(page, 'en/whiteboard/');
  for (const [name, answer] of [
    ['From a link', '21'],
    ['<b>Twice</b>', '32'],
  ]) {
    await drafts.click();
    await page.getByRole('button', { name }).click();
    await expect(table.answer).toHaveAttribute('data-value', answer);
  }
});

test('a reload straight after typing loses nothing', async ({ page }) => {
  const { editor, write } = await boardAt(page, linkTo(TWICE));
  await write('f[0] = 1 +');
  await page.reload();
  await expect(editor).toHaveText('f[0] = 1 +');
});

test('a problem supplies the inputs, is checked, and names the program', async ({ page }) => {
  const wrong = 'dp[i] = 0 if i < 0\ndp[i] = dp[i-2] + nums[i]\nanswer = dp[len(nums)-1]';
  const keys = 'problem=house-robber&nums=2,7,9&step=end';
  const { table, write } = await boardAt(page, linkTo(wrong, keys));
  const [check, verdict] = [page.locator('[data-action="check"]'), page.getByTestId('verdict')];
  await expect(table.answer).toHaveAttribute('data-value', '11');
  await check.click();
  await expect(verdict).toHaveAttribute('data-value', 'fail');
  expect(await violations(page)).toEqual([]);

  await write(wrong.replace('dp[i-2] + nums[i]', 'max(dp[i-1], dp[i-2] + nums[i])'));
  await expect(verdict).toHaveCount(0);
  await check.click();
  await expect(verdict).toHaveAttribute('data-value', 'pass');
  await page.locator('[data-action="code"]').click();
  await expect(page.locator('[data-listing="py"]')).toContainText('def rob(self, nums');
  await page.getByRole('dialog').getByRole('button', { name: 'Java', exact: true }).click();
  await expect(page.locator('[data-listing="java"]')).toContainText('public int rob(int[] nums)');
  expect(await violations(page)).toEqual([]);
});

test('a cycle is drawn, a limit is named, and typing ends a long run', async ({ page }) => {
  const { alert, table, write } = await boardAt(
    page,
    linkTo('f[i] = f[(i + 1) % 3]\nanswer = f[0]'),
  );
  await expect(page.getByTestId('cycle')).toContainText(/f\[0\].*f\[1\].*f\[2\]/s);
  await write('answer = 9 ** 9 ** 9');
  await expect(alert).toContainText('10,000 digits');
  await write('f[i] = f[i-1] + 1\nanswer = f[5]');
  await expect(alert).toContainText('base case');
  await write('answer = sum(i for i in 1..10**12)');
  await write(TWICE);
  await expect(table.answer).toHaveAttribute('data-value', '32');
});

test('cells name their table, and text from a link stays text', async ({ page }) => {
  const { table, write } = await boardAt(page, linkTo(EXAMPLES.stock, 'step=end'));
  await expect(table.root.locator('[data-table="hold"][data-cell="1"]')).toHaveAttribute(
    'data-value',
    '-1',
  );
  await write('f[0] = "<img src=x>"\nf[i] = f[i-1] + "{cell}"\nanswer = f[1]');
  await expect(table.answer).toContainText('<img src=x>{cell}');
  await expect(page.locator('main img')).toHaveCount(0);
});

test('the keyboard reaches the help, leaves the editor, and answers Test me', async ({ page }) => {
  const { editor, table, button } = await boardAt(
    page,
    linkTo(EXAMPLES.edits, 'step=12&mode=predict'),
  );
  await button('How to write it').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('2,000,000 cells');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();

  await expect(table.root).toContainText('D[1, 2] =');
  await table.enter('guess', '7');
  await expect(page.getByTestId('feedback')).toHaveAttribute('data-value', 'wrong');
  await table.enter('guess', '2');
  await expect(page.getByTestId('feedback')).toHaveAttribute('data-value', 'right');
});

test('Present shows the text beside the figure, and steps by key', async ({ page }) => {
  await page.goto(linkTo(EXAMPLES.knapsack, 'step=3&view=present'));
  const table = figureIn(page, 'table');
  await expect(table.root.getByText('answer = OPT[n][W]')).toBeVisible();
  await expect(table.button('Exit')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(table.range).toHaveValue('4');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a first visit to the home page is enough', async ({ page, context }) => {
    await page.goto('en/');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    const { alert, write } = await boardAt(page, linkTo(TWICE, 'method=memo&step=end'));
    await expect(figureIn(page, 'memo').answer).toHaveAttribute('data-value', '32');
    await write('answer = (');
    await expect(alert).toContainText('never closed');
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 720 }, colorScheme: 'dark' });

  for (const locale of ['en', 'zh-hans', 'zh-hant'])
    test(`no example is wider than the screen in ${locale}`, async ({ page }) => {
      const { table, write } = await boardAt(page, linkTo(TWICE, '', `${locale}/whiteboard`));
      for (const text of Object.values(EXAMPLES)) {
        await write(text);
        await expect(page.locator('[data-action="code"]')).toBeEnabled();
        await expect(table.answer).toBeAttached();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
      expect(await violations(page)).toEqual([]);
    });
});
