import { expect, open, test, violations } from '../site';

const heightOf = async (locator) => (await locator.boundingBox()).height;

for (const viewport of [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
]) {
  test(`a presented figure fills ${viewport.width} × ${viewport.height}, large and whole`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const [link, cells] of [
      ['en/edit-distance/#step=22', 36],
      ['zh-hant/target-sum/embed/#step=24', 10],
    ]) {
      const figure = await open(page, `${link}&view=present`);
      await expect
        .poll(() => figure.root.boundingBox())
        .toEqual({
          x: 0,
          y: 0,
          width: expect.closeTo(viewport.width, 0),
          height: expect.closeTo(viewport.height, 0),
        });
      await expect(figure.root.locator('[data-cell]')).toHaveCount(cells);
      expect(await heightOf(figure.current.locator('text'))).toBeGreaterThan(viewport.height / 30);
      expect(await heightOf(figure.status.locator('span').first())).toBeGreaterThan(
        viewport.height / 32,
      );
      expect(await figure.status.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
  });
}

test('keys work at once and after any click, and Escape returns to the same step', async ({
  page,
}) => {
  const table = await open(page, 'en/coin-change/#step=2&view=present');
  await expect(table.button('Exit')).toBeVisible();
  for (const key of ['PageDown', 'ArrowRight', 'ArrowDown', 'Space', 'PageUp'])
    await page.keyboard.press(key);
  await expect(table.range).toHaveValue('5');

  await table.button('Code').click();
  await expect(table.button('Python')).toBeHidden();
  await table.button('Cards').click();
  await expect(table.status.getByText('pays it all')).toBeHidden();
  await table.enter('amount', '7');
  for (const key of ['Space', 'ArrowRight', 'PageDown']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/amount=7&step=3&view=present/);
  await page.reload();
  await expect(table.button('Code')).toHaveAttribute('aria-pressed', 'false');
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(table.root).toBeInViewport({ ratio: 0.99 });
  await expect(table.button('Python')).toBeVisible();
  await expect(table.range).toHaveValue('3');
  await expect(page).not.toHaveURL(/view=/);

  await table.button('Present').click();
  await table.button('Full screen').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await table.button('Exit').click();
  await page.waitForFunction(() => !document.fullscreenElement);
  await expect(table.root).toBeInViewport({ ratio: 0.99 });
});

test('with Test me on, one press asks the room and the next reveals', async ({ page }) => {
  const table = await open(page, 'en/predict-the-winner/#step=6&mode=predict&view=present');
  await expect(table.button('Exit')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(table.status).toContainText('What is dp[1][3]?');
  await expect(table.root).not.toContainText('221');
  await page.keyboard.press('PageDown');
  await expect(table.cell('1,3')).toHaveAttribute('data-value', '-221');
  await table.press('next');
  await expect(table.status).toContainText('What is dp[0][1]?');
  await page.keyboard.press('PageUp');
  await expect(table.status).toContainText('221 behind');
});
