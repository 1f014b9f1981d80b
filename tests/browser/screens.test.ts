// Every figure of every problem, on each kind of screen.
import { readdirSync } from 'node:fs';
import { expect, open, PHONE, thoroughUnless, test } from './site';

const SCREENS = {
  laptop: {},
  'laptop, less the browser’s own bars': { viewport: { width: 1366, height: 650 } },
  tablet: { viewport: { width: 768, height: 1024 } },
  phone: PHONE,
  'short phone': { ...PHONE, viewport: { width: 390, height: 720 } },
};
const QUICK = ['laptop target-sum', 'short phone knapsack', 'short phone matrix-chain'];

/** The walk back has listings too, but it is an activity. */
const methodsOf = (id) =>
  readdirSync(`content/${id}/listings`).flatMap(
    (file) => /^(?!walk\.)(.*)\.py$/.exec(file)?.[1] ?? [],
  );

/** Runs in the page: goes through the steps, and lists those at which something is wrong. */
async function faultsIn(root, stride) {
  const range = root.querySelector('[type="range"]');
  const placeOf = () => JSON.stringify(root.getBoundingClientRect());
  const [place, faults] = [placeOf(), []];
  for (let step = 1; step < Number(range.max) + stride; step += stride) {
    range.value = step;
    range.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    const words = root.querySelector('[role="status"]');
    if (words.scrollHeight > words.clientHeight) faults.push(`step ${step}: words are cut`);
    if (placeOf() !== place) faults.push(`step ${step}: the figure moved`);
  }
  return faults;
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ ...options, reducedMotion: 'reduce' });
    for (const id of readdirSync('content')) {
      const details = thoroughUnless(QUICK.includes(`${screen} ${id}`));
      test(
        `each figure of ${id} fits and holds still, and its table is whole`,
        details,
        async ({ page }) => {
          for (const method of methodsOf(id)) {
            const figure = await open(page, `en/${id}/#method=${method}&step=0`);
            await expect(figure.root).toBeInViewport({ ratio: 0.99 });
            const stride = method === 'table' ? 1 : 4;
            expect(await figure.root.evaluate(faultsIn, stride), method).toEqual([]);
            if (!['table', 'sweep', 'rolling'].includes(method)) continue;

            const grid = figure.root.getByRole('grid');
            const size = await grid.evaluate((each) => each.ariaRowCount * each.ariaColCount);
            await expect(grid.getByRole('gridcell'), method).toHaveCount(size);
          }
        },
      );
    }
  });
}

test.describe('on a short phone', () => {
  test.use(SCREENS['short phone']);

  test('the cards give way to the table, and a hint comes into view', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 680 });
    const table = await open(page, 'en/knapsack/#method=table&step=19');
    await expect(table.root.getByRole('gridcell')).toHaveCount(49);
    await page.setViewportSize({ width: 390, height: 720 });
    await table.button('Test me').click();
    await expect(table.field('guess')).toBeVisible();
    await expect(table.root.getByRole('gridcell')).toHaveCount(49);
    await table.enter('guess', '99');
    for (let hint = 0; hint < 3; hint++)
      await table.root.getByRole('button', { name: 'Hint' }).click();
    await expect(table.root.getByRole('listitem').first()).toBeInViewport({ ratio: 0.9 });
  });

  test('a memo takes turns with its tree, and shows whole', async ({ page }) => {
    const memo = await open(page, 'en/edit-distance/#method=memo&step=30');
    await memo.button('Show the memo').click();
    await expect(memo.root.getByRole('gridcell')).toHaveCount(36);
  });

  test('hidden rows are counted, and no marker covers the current cell', async ({ page }) => {
    const table = await open(page, 'en/matrix-chain/#dims=6,5,7,2,4,9,8,3,5,6,7,8,4&step=78');
    await expect(table.root.getByText('↓ 8 rows below')).toBeVisible();
    for (const step of ['78', '70', '60', '52']) {
      await table.range.fill(step);
      const cell = await table.current.boundingBox();
      const markers = await table.root.locator('.marker').all();
      expect(markers.length).toBeGreaterThan(0);
      for (const { x, y, width, height } of await Promise.all(
        markers.map((each) => each.boundingBox()),
      )) {
        const [middleX, middleY] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
        expect(x < middleX && middleX < x + width && y < middleY && middleY < y + height).toBe(
          false,
        );
      }
    }
  });

  test('a cell that takes the focus is brought into view', async ({ page }) => {
    const table = await open(page, 'en/knapsack/#method=table&step=end');
    await table.current.focus();
    await page.evaluate(() => scrollBy(0, 300));
    await page.keyboard.press('Control+Home');
    await expect(table.cell('0,0')).toBeFocused();
    expect((await table.cell('0,0').boundingBox()).y).toBeGreaterThan(40);
  });
});

test('a formula has its own font and a tall brace, and only its pages fetch that', async ({
  page,
}) => {
  const fonts = [];
  page.on('request', (request) => request.url().includes('/maths.') && fonts.push(request.url()));
  await open(page, 'en/knapsack/embed/');
  expect(fonts).toEqual([]);
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, 'zh-hans/knapsack/#step=1');
  expect(fonts).toHaveLength(1);
  const [brace, lines] = ['mo:text-is("{")', 'mtable'].map((part) =>
    page.locator(`.maths ${part}`).first(),
  );
  expect((await brace.boundingBox()).height).toBeGreaterThan(
    (await lines.boundingBox()).height * 0.9,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

for (const id of readdirSync('content')) {
  test(
    `${id} fits 320 px in every locale, and every tab opens on every example`,
    thoroughUnless(id === 'target-sum'),
    async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      for (const locale of ['zh-hans', 'zh-hant', 'en']) {
        await open(page, `${locale}/${id}/#method=table`);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), locale).toBe(320);
      }
      await page.setViewportSize({ width: 1366, height: 768 });
      const table = await open(page, `en/${id}/#method=table`);
      await table.root.locator('.tab').last().click();
      for (const preset of await table.root
        .getByRole('group', { name: 'Examples' })
        .getByRole('button')
        .all()) {
        await preset.click();
        await table.range.fill(await table.range.getAttribute('max'));
        await expect(table.answer).toBeVisible();
      }
    },
  );
}
