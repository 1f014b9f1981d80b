import { readdirSync, readFileSync } from 'node:fs';
import { greatest } from 'd3';
import { pagesIn, printWith, share } from '../sharing';
import { expect, test, violations } from '../site';

test('a class set is reached from Share, and its sheets and key print apart', async ({ page }) => {
  const { dialog } = await share(page, 'en/knapsack/#step=1');
  await dialog.getByRole('link', { name: 'class set' }).click();
  const [sheets, key] = [page.getByTestId('sheet'), page.getByTestId('key')];
  await expect(sheets).toHaveCount(30);
  await page.locator('[name="count"]').fill('4');
  await page.locator('[name="count"]').press('Enter');
  await expect(page).toHaveURL(/count=4&seed=\d+&kind=fill/);
  await expect(sheets).toHaveCount(4);
  const given = await sheets.locator('.given').allTextContents();
  await page.getByRole('link', { name: '简体中文' }).click();
  await expect(sheets.locator('.given')).toHaveText(given);
  await expect(sheets.first()).toContainText(/1 号卷\s*姓名.*每件物品.*dp\[i\]\[c\] 是/s);
  await expect(sheets.locator('a, td:not(:empty):text-matches("\\\\d")')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(
    /^\ufeff卷号,weights,values,capacity,答案,/,
  );

  await page.emulateMedia({ media: 'print' });
  await expect(key).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  await printWith(page, page.getByRole('button', { name: '打印答案' }));
  await page.emulateMedia({ media: 'print' });
  await expect(key).toBeVisible();
  await expect(sheets.first()).toBeHidden();
});

test('a sheet is one page on A4 and on Letter, in the problem whose sheet is tallest', async ({
  page,
}) => {
  // As narrow as A4, so that lines wrap as they will there.
  await page.setViewportSize({ width: 794, height: 800 });
  await page.emulateMedia({ media: 'print' });
  const sheets = [];
  for (const id of readdirSync('content')) {
    // This kind has the most lines, and English the longest.
    const link = `en/${id}/homework/#count=1&seed=7&kind=slip`;
    await page.goto(link);
    sheets.push({ link, ...(await page.getByTestId('sheet').boundingBox()) });
  }
  for (const locale of ['en', 'zh-hant']) {
    await page.goto(
      greatest(sheets, ({ height }) => height)
        .link.replace('count=1', 'count=3')
        .replace('en', locale),
    );
    await expect(page.getByTestId('sheet')).toHaveCount(3);
    for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(3);
  }
});

test('too few inputs and too many sheets are each explained', async ({ page }) => {
  await page.goto('en/climbing-stairs/homework/#count=30&seed=7');
  await expect(page.getByRole('alert')).toContainText('there are 9 sheets and not 30');
  await expect(page.getByTestId('sheet')).toHaveCount(9);
  await page.goto('en/climbing-stairs/homework/#count=201');
  await expect(page.getByRole('alert')).toContainText('from 1 to 200');
  await expect(page.getByTestId('sheet')).toHaveCount(0);
});

test('one click prints a count that was just typed, with no seed in the address', async ({
  page,
}) => {
  await page.goto('en/knapsack/homework/#count=2&seed=7&kind=finish');
  await page.evaluate(() => {
    window.print = () => {
      window.printed = [location.hash, document.querySelectorAll('[data-testid="sheet"]').length];
    };
  });
  await page.locator('[name="count"]').fill('12');
  await page.getByRole('button', { name: /Print \d+ sheets/ }).click();
  await expect.poll(() => page.evaluate(() => window.printed)).toEqual(['', 12]);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page).toHaveURL(/#count=12&seed=7&kind=finish$/);

  // The browser's own Print gives only this notice.
  const during = () => (dispatchEvent(new Event('beforeprint')), location.hash);
  expect(await page.evaluate(during)).toBe('');
});
