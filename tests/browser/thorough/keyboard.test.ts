import { expect, numbers, open, test } from '../site';

const SIZES = { small: '1,5,233,7', 'at the limit': numbers(1000, (k) => k % 97).join() };

for (const [key, step] of [
  ['ArrowRight', 16],
  ['l', 16],
  ['ArrowLeft', 14],
  ['j', 14],
  ['Home', 0],
  ['End', 36],
  [']', 18],
  ['[', 10],
]) {
  test(`${key} goes from step 15 to ${step}`, async ({ page }) => {
    const sweep = await open(page, 'en/target-sum/#step=15');
    await page.keyboard.press(key);
    await expect(sweep.range).toHaveValue(String(step));
    await expect(sweep.range).toHaveAttribute('aria-valuetext', `Step ${step} of 36`);
  });
}

for (const key of ['k', 'Space']) {
  test(`${key} plays in silence, and pauses`, async ({ page }) => {
    const sweep = await open(page, 'en/target-sum/#step=1');
    await page.keyboard.press(key);
    await expect(sweep.status).toHaveAttribute('aria-live', 'off');
    await page.keyboard.press(key);
    await expect(sweep.status).toHaveAttribute('aria-live', 'polite');
  });
}

test('s makes Next, Back and Play skip the steps that change nothing', async ({ page }) => {
  const sweep = await open(page, 'en/target-sum/#step=1');
  const skip = sweep.root.getByRole('button', { name: 'Skip unchanged' });
  await page.keyboard.press('s');
  await expect(skip).toHaveAttribute('aria-pressed', 'true');
  for (const [key, step] of [
    ['l', 10],
    ['l', 17],
    ['j', 10],
    ['j', 1],
    ['k', 10],
  ]) {
    await page.keyboard.press(key);
    await expect(sweep.range).toHaveValue(String(step));
  }
  await expect(sweep.range).toHaveValue('17');
  await sweep.root.getByRole('button', { name: 'Test me' }).click();
  await expect(skip).toBeDisabled();
  await expect(skip).toHaveAttribute('aria-pressed', 'false');
});

test('Keys lists s only where there is something to skip', async ({ page }) => {
  for (const [method, count] of [
    ['sweep', 1],
    ['table', 0],
  ]) {
    const { root } = await open(page, `en/target-sum/#method=${method}&step=1`);
    await root.getByRole('button', { name: 'Keys' }).click();
    await expect(root.getByText('Play or pause')).toBeVisible();
    await expect(root.getByText('Skip steps that change nothing')).toHaveCount(count);
    await page.keyboard.press('Escape');
  }
});

test('+, = and - change the speed', async ({ page }) => {
  const speed = (await open(page, 'en/target-sum/#step=1')).root.getByRole('combobox');
  for (const [key, value] of [
    ['+', '2'],
    ['=', '4'],
    ['-', '2'],
  ]) {
    await page.keyboard.press(key);
    await expect(speed).toHaveValue(value);
  }
});

test('keys do nothing while typing, or outside the figure', async ({ page }) => {
  const sweep = await open(page, 'en/target-sum/#step=15');
  await sweep.field('nums').press('End');
  await page.getByRole('link', { name: 'English' }).press('l');
  await expect(sweep.range).toHaveValue('15');
});

for (const [size, nums] of Object.entries(SIZES)) {
  test(`the grid is one tab stop that keys move about: ${size}`, async ({ page }) => {
    const table = await open(page, `en/predict-the-winner/#nums=${nums}&step=end`);
    const last = nums.split(',').length - 1;
    await expect(table.root.locator('[role="gridcell"][tabindex="0"]')).toHaveCount(1);
    await table.current.focus();

    for (const [key, row, column] of [
      ['ArrowDown', 1, last],
      ['ArrowLeft', 1, last - 1],
      ['ArrowUp', 0, last - 1],
      ['ArrowRight', 0, last],
      ['Home', 0, 0],
      ['End', 0, last],
      ['Control+End', last, last],
      ['Control+Home', 0, 0],
      ['End', 0, last],
      ['PageDown', 'below', last],
      ['PageUp', 0, last],
    ]) {
      await page.keyboard.press(key);
      const cell = row === 'below' ? new RegExp(`^([3-9]|1\\d),${column}$`) : `${row},${column}`;
      await expect(page.locator(':focus')).toHaveAttribute('data-cell', cell);
      await expect(page.locator(':focus')).toBeInViewport();
    }

    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(table.status).toContainText(`dp[1][${last}]`);
    await page.keyboard.press('Escape');
    await expect(table.status).toContainText(`dp[0][${last}]`);
    await page.keyboard.press('Space');
    await expect(table.status).toContainText(`dp[1][${last}]`);

    // Play starts again from the far corner, and the focus stays where it was.
    await page.keyboard.press('k');
    await expect(table.current).toHaveAttribute('data-cell', '1,1');
    await expect(table.cell(`1,${last}`)).toBeFocused();
  });
}

for (const count of [4, 12]) {
  test(`the tree is one tab stop that keys move about: ${count} numbers`, async ({ page }) => {
    const search = await open(
      page,
      `en/predict-the-winner/#method=search&nums=${numbers(count, (k) => k)}&step=end`,
    );
    const stop = search.root.locator('[role="treeitem"][tabindex="0"]');
    await expect(stop).toHaveCount(1);
    await stop.focus();
    const last = count - 1;

    for (const [key, i, j] of [
      ['ArrowRight', 1, last],
      ['ArrowDown', 2, last],
      ['ArrowUp', 1, last],
      ['ArrowLeft', 0, last],
      ['End', 0, 0],
      ['Home', 0, last],
      ['ArrowDown', 1, last],
    ]) {
      await page.keyboard.press(key);
      await expect(page.locator(':focus')).toHaveAccessibleName(new RegExp(`^Range ${i} to ${j},`));
      await expect(page.locator(':focus')).toBeInViewport();
    }
    await page.keyboard.press('Enter');
    await expect(search.status).toContainText(`lead(1, ${last})`);
    await page.keyboard.press('Escape');
    await expect(search.status).toContainText(`lead(0, ${last})`);
  });
}

test('Tab reaches an activity that has not loaded yet', async ({ page }) => {
  await page.goto('en/target-sum/');
  await page
    .getByRole('link', { name: 'Coin Change II (518)' })
    .evaluate((link) => link.focus({ preventScroll: true }));
  await page.keyboard.press('Tab');
  await expect(page.locator('[name="exercise"]')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.locator('[name="exercise"]')).toBeFocused();
});
