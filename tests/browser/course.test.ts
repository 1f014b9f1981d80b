import { activityIn, expect, numbers, open, PHONE, test } from './site';

const WHOLE = {
  'climbing-stairs': 7,
  'house-robber': 9,
  'coin-change': 10,
  'longest-increasing-subsequence': 10,
  'minimum-path-sum': 16,
  'longest-common-subsequence': 36,
  'edit-distance': 36,
  knapsack: 49,
  'coin-change-ii': 28,
  'matrix-chain': 21,
};

test('an amount that cannot be made is ∞ in its cell and −1 as the answer', async ({ page }) => {
  const table = await open(page, 'en/coin-change/#coins=2&amount=3&step=3&mode=predict');
  await table.enter('guess', '-1');
  await expect(table.root.getByTestId('feedback')).toHaveAttribute('data-value', 'minus-one');
  await table.enter('guess', '∞');
  await expect(table.cell('3')).toHaveAttribute('data-value', 'Infinity');
  await expect(table.answer).toHaveAttribute('data-value', '-1');
});

test('reads beyond the edge each get a marker that can be read', async ({ page }) => {
  const table = await open(page, 'en/coin-change/#coins=100,200,300&amount=900&step=601');
  const markers = table.root.getByText(/← dp\[\d00\] = /);
  await expect(markers).toHaveCount(3);
  const [a, b, c] = await Promise.all((await markers.all()).map((each) => each.boundingBox()));
  expect([a.x + a.width < b.x, b.x + b.width < c.x]).toEqual([true, true]);
});

test('words stay text, through a link and a change of language', async ({ page }) => {
  const table = await open(page, 'en/edit-distance/#method=table');
  await table.enter('word1', '<b>a=b&');
  await table.enter('word2', '');
  await table.button('Last step').click();
  await expect(table.status).toContainText('<b>a=b&');
  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(table.field('word1')).toHaveValue('<b>a=b&');
  await expect(table.field('word2')).toHaveValue('');
  await expect(table.answer).toHaveAttribute('data-value', '7');
});

test('any cell shows the edits that it stands for', async ({ page }) => {
  const table = await open(page, 'en/edit-distance/#step=35');
  await table.button('This cell’s edits').click();
  const edits = table.root.getByRole('group', { name: 'This cell’s edits' });
  await expect(edits).toContainText(/delete.*replace/s);
  await table.cell('0,2').click();
  await expect(edits).toContainText(/insert.*insert/s);
  await expect(edits).not.toContainText('delete');
});

test('a cell with many splits shows three, the winner among them', async ({ page }) => {
  const table = await open(page, 'en/matrix-chain/#step=end');
  await expect(table.status.getByText('last product')).toHaveCount(3);
  await expect(table.status.getByRole('img', { name: 'best choice' })).toHaveCount(1);
  await expect(table.status).toContainText('2 more options');
  await expect(table.root.locator('[data-state="read"]')).toHaveCount(10);
  const walk = await activityIn(page, 'Walk');
  await walk.getByRole('button', { name: 'All the brackets' }).click();
  await expect(walk).toContainText('add up to 442');
});

for (const [link, answer] of [
  ['coin-change/#coins=186,419,83,408&amount=6249', '20'],
  [`edit-distance/#word1=${'ab'.repeat(250)}&word2=${'ba'.repeat(250)}`, '2'],
  [`matrix-chain/#dims=${numbers(101, () => 10_000)}`, '99000000000000'],
]) {
  test(`${link.slice(0, 30)} is exact at a large size`, async ({ page }) => {
    const table = await open(page, `en/${link}&step=end`);
    await expect(table.answer).toHaveAttribute('data-value', answer);
  });
}

const stepsWithCutWords = (figure) =>
  figure.evaluate(async (root) => {
    const cut = [];
    for (let step = 1; step <= root.querySelector('[type="range"]').max; step++) {
      root.querySelector('[data-action="next"]').click();
      await new Promise((resolve) => setTimeout(resolve));
      const box = root.querySelector('[role="status"]');
      if (box.scrollHeight > box.clientHeight) cut.push(step);
    }
    return cut;
  });

for (const [screen, options] of [
  ['laptop', {}],
  ['tablet', { viewport: { width: 760, height: 1024 } }],
  ['phone', PHONE],
]) {
  test.describe(screen, () => {
    test.use(options);
    for (const [lesson, cells] of Object.entries(WHOLE)) {
      test(`the table of ${lesson} fits whole, and no step's cards are cut`, async ({ page }) => {
        const table = await open(page, `en/${lesson}/#method=table&step=0`);
        await expect(table.root).toBeInViewport({ ratio: 0.99 });
        await expect(table.root.locator('[data-cell]')).toHaveCount(cells);
        expect(await stepsWithCutWords(table.root)).toEqual([]);
      });
    }
  });
}

test('an exported table has the letters of both words, and says if a slip made it', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const table = await open(page, 'en/edit-distance/#word1=a&word2=bc&slip=zero-bases&step=end');
  await table.button('Share').click();
  await page.getByRole('button', { name: 'Copy table as Markdown', exact: true }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '| With the slip · j | 0, ∅ | 1, b | 2, c |',
  );
});
