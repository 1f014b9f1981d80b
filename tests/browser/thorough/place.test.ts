import fc from 'fast-check';
import { activityIn, expect, figureIn, open, test } from '../site';

const GAME = 'en/predict-the-winner/';
const language = (page, tag) => page.locator(`header a[hreflang="${tag}"]`);

async function changeLanguage(page, tag) {
  await language(page, tag).click();
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
}

async function chooseSection(page, id) {
  await page.locator('header button').last().click();
  await page.locator(`header a[href="#${id}"]`).click();
  await expect(page.locator(`#${id}`)).toBeInViewport();
}

async function reload(page) {
  await page.reload();
  await expect(page.locator('fieldset').first()).toBeEnabled();
}

test('input, steps and exercise survive any order of links, reloads and languages', async ({
  page,
}) => {
  const moves = {
    heading: () => chooseSection(page, 'cost'),
    other: () => chooseSection(page, 'pitfalls'),
    reload: () => reload(page),
    language: async () => changeLanguage(page, page.url().includes('/en/') ? 'zh-Hant' : 'en'),
    async backAndForward() {
      await page.goBack();
      await expect(page.locator('fieldset').first()).toBeEnabled();
      // While Chromium swaps two documents, Playwright cannot read the history to go forward in it.
      await expect(() => page.goForward()).toPass({ timeout: 10_000 });
    },
  };
  await page.goto(GAME);
  await chooseSection(page, 'table');
  const [table, rolling] = [figureIn(page, 'table'), figureIn(page, 'rolling')];
  await (await table.show()).enter('nums', '3, 9, 1, 2');
  await table.range.fill('6');
  await (await rolling.show()).range.fill('2');
  const given = await (await activityIn(page, 'Exercise')).locator('.given').textContent();

  const names = fc.sample(fc.constantFrom(...Object.keys(moves)), { seed: 486, numRuns: 14 });
  for (const name of ['heading', 'reload', 'language', ...names]) {
    await moves[name]();
    await expect(table.field('nums'), name).toHaveValue('3, 9, 1, 2');
  }
  await expect((await table.show()).range).toHaveValue('6');
  await expect((await rolling.show()).range).toHaveValue('2');
  await expect((await activityIn(page, 'Exercise')).locator('.given')).toHaveText(given);
});

test('a heading link stays plain until there is work to keep', async ({ page }) => {
  await page.goto(`${GAME}#recipe`);
  await expect(page.locator('#recipe')).toBeInViewport();
  await chooseSection(page, 'greedy');
  await page.goto(`${GAME}#moves`);
  await expect(page.locator('#moves')).toBeInViewport();

  await page.goto('en/target-sum/');
  await chooseSection(page, 'zeros');
  await changeLanguage(page, 'zh-Hans');
  await expect(page).toHaveURL(/target-sum\/#zeros$/);
});

test('Back over a heading link keeps the numbers typed since', async ({ page }) => {
  await page.goto(GAME);
  await chooseSection(page, 'table');
  const table = await figureIn(page, 'table').show();
  await table.enter('nums', '3, 9, 1, 2');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await expect(page).toHaveURL(/nums=3,9,1,2/);
  await reload(page);
  await expect(table.field('nums')).toHaveValue('3, 9, 1, 2');
});

test('Back from a pitfall gives the list and the reader’s numbers', async ({ page }) => {
  const table = await open(page, `${GAME}#method=table`);
  await table.enter('nums', '3, 9, 1, 2');
  await table.press('next');
  const pitfall = page.locator('main a[href*="nums=1,1&"]').first();
  await pitfall.click();
  await expect(table.field('nums')).toHaveValue('1, 1');
  await page.goBack();
  await expect(pitfall).toBeInViewport();
  await expect(table.field('nums')).toHaveValue('3, 9, 1, 2');
  await expect(page).toHaveURL(/nums=3,9,1,2&step=1/);
  await page.goForward();
  await expect(table.cell('0,1')).toBeInViewport();
});

test('a pitfall’s link works again after its figure has moved on', async ({ page }) => {
  await page.goto(GAME);
  const table = figureIn(page, 'table');
  for (let time = 0; time < 2; time++) {
    await page.locator('main a[href*="nums=1,1&"]').first().click();
    await expect(table.range).toHaveValue('3');
    await table.press('previous');
    await expect(page).toHaveURL(/step=2/);
  }
});

test('a game and a walk go on in another language, where they stand', async ({ page }) => {
  await page.goto(GAME);
  const game = await activityIn(page, 'Game');
  await game.getByRole('button', { name: 'Take the right end' }).click();
  const walk = await activityIn(page, 'Walk');
  await walk.getByRole('button', { name: 'Next move' }).dblclick();
  await changeLanguage(page, 'zh-Hans');
  await expect(walk).toBeInViewport({ ratio: 0.9 });
  await expect(walk.locator('.total')).toHaveText(['1', '5']);
  await expect((await activityIn(page, 'Game')).locator('.total')).toHaveText(['7', '233']);
});

test('the ways found outlast a reload, and finding the last one counts', async ({ page }) => {
  await page.goto('en/target-sum/#nums=1,1&target=0&at=activity-FindSigns');
  const board = await activityIn(page, 'FindSigns');
  const signs = board.getByRole('group', { name: 'Signs' }).getByRole('button');
  await signs.first().click();
  await expect(page).toHaveURL(/find.found=mp/);
  await reload(page);
  await expect(board.getByRole('listitem')).toHaveText(['−1 +1']);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':progress:');
  await signs.first().click();
  await signs.last().click();
  await expect(board).toContainText('You have missed none');
  await page.goto('en/');
  await expect(page.getByText('Opening puzzle played')).toBeVisible();
});

test('an exercise that has only been seen is still there after a reload', async ({ page }) => {
  await page.goto('en/target-sum/');
  const exercise = await activityIn(page, 'Exercise');
  const given = await exercise.locator('.given').textContent();
  await expect(page).toHaveURL(/seed=\d+/);
  await page.waitForFunction(() => history.state.bookmark.part !== 'main');
  await reload(page);
  await expect(exercise).toBeInViewport();
  await expect(exercise.locator('.given')).toHaveText(given);
});

test('a draft that could not be stored never replaces another tab’s', async ({ page, context }) => {
  const other = await context.newPage();
  const editor = (tab) => tab.getByTestId('editor').getByRole('textbox');
  const stored = () =>
    page.evaluate(() => JSON.parse(localStorage['cell-by-cell:draft:predict-the-winner']).code);
  for (const tab of [page, other]) await tab.goto('en/playground/');
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await editor(page).fill('# from A');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await page.evaluate(() => localStorage.clear());
  await editor(other).fill('# from B');
  await expect(page.getByRole('alert')).toContainText('Another tab');
  await editor(page).fill('# more from A');
  expect(await stored()).toBe('# from B');
  await expect(editor(other)).toHaveText('# from B');

  await page.getByRole('button', { name: 'Replace it with this code' }).click();
  expect(await stored()).toBe('# more from A');
});
