import { readdirSync } from 'node:fs';
import { activityIn, expect, PHONE, test, violations } from '../site';
import { boardAt } from '../whiteboard';

const COUNT = readdirSync('content').length + readdirSync('drills').length;
const DAY = 24 * 60 * 60 * 1000;
const ROBBER = 'f[i] = 0 if i < 0\nf[i] = max(f[i-1], f[i-2] + nums[i])\nanswer = f[len(nums)-1]';
const GAME = [
  'd[i][j] = nums[i] if i == j',
  'd[i][j] = max(nums[i] - d[i+1][j], nums[j] - d[i][j-1])',
  'answer = d[0][len(nums)-1] >= 0',
].join('\n');

/** Stores records, by their keys without the site's prefix, and then opens a page. */
async function openWith(page, records, link = 'en/practice/') {
  await page.goto('en/glossary/');
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage.setItem(`cell-by-cell:${key}`, JSON.stringify({ version: 1, ...value }));
  }, records);
  await page.goto(link);
}

const stored = (page, kind) =>
  page.evaluate(
    (prefix) =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, value]) => ({ key: key.slice(prefix.length), ...JSON.parse(value) })),
    `cell-by-cell:${kind}:`,
  );

const attempt = (problem, daysAgo, more) => ({
  problem,
  at: Date.now() - daysAgo * DAY,
  how: 'recurrence',
  solved: true,
  help: [],
  ...more,
});
const HISTORY = {
  'attempt:a': attempt('house-robber', 30, { help: ['hint-1', 'hint-2'] }),
  'attempt:b': attempt('unique-paths-ii', 0, { how: 'code', seconds: 754 }),
  'attempt:c': attempt('edit-distance', 3, { solved: false }),
  'progress:house-robber:rule:found': {},
  'progress:house-robber:help:hint-1': {},
  'progress:house-robber:help:hint-2': {},
  'progress:climbing-stairs:rule:found': {},
  'draft:whiteboard:Mine': {
    code: '# mine\n' + ROBBER,
    call: '',
    problem: 'house-robber',
    meaning: 'loot',
  },
};
/** A round of mixed practice that has dealt this problem. */
const dealt = (problem) => ({
  'round:1': { problem, scope: 'all', help: [], notes: {}, seconds: 0, isTimed: false },
});

const rowOf = (page, id) => page.locator(`[data-problem="${id}"]`);
const press = (page, action) => page.locator(`[data-action="${action}"]`).click();

async function solve(page, text) {
  await (await boardAt(page)).write(text);
  await press(page, 'check');
  await expect(page.getByTestId('result')).toHaveAttribute('data-value', 'solved', {
    timeout: 20_000,
  });
}

test.describe('the list', () => {
  test.describe('without script', () => {
    test.use({ javaScriptEnabled: false });

    test('has every problem and no family, even at a filtered address', async ({ page }) => {
      await page.goto('zh-hant/practice/#family=range');
      await expect(page.locator('[data-problem] a:visible')).toHaveCount(COUNT);
      await expect(page.getByTestId('family')).toHaveCount(0);
    });
  });

  test('says what was done, and gives only solved problems their family', async ({ page }) => {
    await openWith(page, HISTORY, 'en/practice/#due');
    const work = (id) => rowOf(page, id).getByTestId('work');
    await expect(work('house-robber')).toContainText(/with a recurrence on .* 2 hints\s+· due/);
    await expect(work('unique-paths-ii')).toContainText(
      /with code on .* no help · time 12:34 · comes back/,
    );
    await expect(work('edit-distance')).toContainText('Given up on');
    await expect(work('climbing-stairs')).toContainText('Solved with a recurrence · with help');
    await expect(page.getByTestId('family')).toHaveText(['Grids', 'One row', 'One row']);
    await expect(page.locator('#due').getByRole('link')).toHaveText([
      'House Robber',
      'Edit Distance',
    ]);
    await page.getByLabel('Show families').check();
    await expect(page.getByTestId('family')).toHaveCount(COUNT);
  });

  test('keeps its filters through reload, Back, the skip link and another language', async ({
    page,
  }) => {
    await page.goto('en/practice/');
    await page.getByRole('combobox', { name: 'List' }).selectOption('course');
    await page.getByRole('combobox', { name: 'Family' }).selectOption('tree');
    await expect(page).toHaveURL(/#list=course&family=tree$/);
    const families = page.getByTestId('family');
    await page.reload();
    await expect(families).toHaveText(['Trees', 'Trees']);
    await rowOf(page, 'house-robber-iii').getByRole('link').click();
    await expect(page).toHaveTitle(/House Robber III/);
    await page.goBack();
    await expect(families).toHaveText(['Trees', 'Trees']);
    await press(page, 'deal');
    await expect(page.getByTestId('statement')).toBeVisible();
    await page.goBack();
    await expect(families).toHaveText(['Trees', 'Trees']);
    await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
    await expect(page).toHaveURL(/#list=course&family=tree$/);
    await page.getByRole('link', { name: '简体中文' }).click();
    await expect(families).toHaveText(['树', '树']);
    await page.getByRole('combobox', { name: '难度' }).selectOption('easy');
    await expect(page.getByText('没有同时符合')).toBeVisible();
  });

  test('is at the same place after Back from a review', async ({ page }) => {
    await openWith(page, { 'progress:target-sum:rule:found': {} });
    const review = page.getByRole('link', { name: 'Review Target Sum' });
    await review.click();
    await expect(page.getByTestId('statement')).toBeInViewport();
    await page.goBack();
    await expect(review).toBeInViewport();
  });

  for (const hash of ['#round=elsewhere', '#review=two-sum']) {
    test(`${hash} says that it is not here`, async ({ page }) => {
      await page.goto(`en/practice/${hash}`);
      await expect(page.getByRole('alert')).toContainText('not in this browser');
      await expect(page.locator('[data-problem]')).toHaveCount(COUNT);
    });
  }
});

test.describe('mixed practice', () => {
  test('deals from a family that was met, and says so when none was', async ({ page }) => {
    await page.goto('en/practice/');
    await expect(page.getByText('You have not begun a lesson')).toBeVisible();
    await openWith(page, { 'progress:cheapest-flights:question:any': {} });
    await expect(page.getByRole('combobox', { name: 'Which problems' })).toHaveValue('met');
    await press(page, 'deal');
    await expect(page.getByTestId('example')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveCount(0);
    await press(page, 'give-up');
    await expect(page.getByTestId('round')).toContainText('Graphs');
    const first = await page.getByRole('heading', { level: 1 }).textContent();
    await press(page, 'deal');
    await press(page, 'give-up');
    await expect(page.getByTestId('round')).toContainText('Graphs');
    await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(first);
    await page.goBack();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(first);
    expect(await stored(page, 'attempt')).toMatchObject([{ solved: false }, { solved: false }]);
    expect(await stored(page, 'progress')).toHaveLength(1);
  });

  test('names the problem nowhere until it is solved, and then ticks it', async ({ page }) => {
    const NAMES = /predict.the.winner|\b486\b|Games/i;
    const expectSecret = async () => {
      const html = await page.locator('main').innerHTML();
      expect([html, await page.title(), page.url()].join()).not.toMatch(NAMES);
    };
    await openWith(page, dealt('predict-the-winner'));
    await page.getByRole('link', { name: 'Continue' }).click();
    const board = await boardAt(page);
    await expect(page.getByTestId('example')).toContainText(/nums = \[.*the answer is true/);
    await board.write(GAME);
    await expect(board.button('Test me')).toBeEnabled();
    await expectSecret();
    for (const name of ['Share', 'Set as homework'])
      await expect(board.button(name)).toHaveCount(0);
    await board.button('Present').click();
    await expect(page.getByRole('heading', { name: 'Whiteboard' })).toBeVisible();
    await expectSecret();
    await page.keyboard.press('Escape');
    expect(JSON.stringify(await stored(page, 'draft'))).not.toMatch(NAMES);

    await solve(page, GAME);
    await expect(page.getByRole('heading', { name: 'Predict the Winner' })).toBeFocused();
    await expect(page).toHaveTitle(/Predict the Winner/);
    await expect(page.getByTestId('returns')).toContainText('comes back for review on');
    await expect(board.button('Share')).toBeVisible();
    expect((await stored(page, 'progress')).map(({ key }) => key).sort()).toEqual([
      'predict-the-winner:rule:found',
      'predict-the-winner:rule:unaided',
    ]);
    await page.getByRole('link', { name: 'Open its page' }).click();
    await expect(await activityIn(page, 'Derive')).toContainText('nums[j] - d[i][j-1]');
  });

  test('keeps its text, hints and time, and is logged once', async ({ page }) => {
    await page.clock.install();
    await openWith(page, dealt('house-robber'), 'en/practice/#round=1');
    const board = await boardAt(page);
    await expect(board.editor.locator('.cm-placeholder')).toBeVisible();
    await board.write('f[0] = 7');
    await page.getByTestId('cell-meaning').fill('my words');
    await press(page, 'hint');
    await page.getByLabel('Timer').check();
    await page.clock.runFor(120_000);
    const expectKept = async () => {
      await expect(board.editor).toHaveText('f[0] = 7');
      await expect(page.getByTestId('cell-meaning')).toHaveValue('my words');
      await expect(page.getByTestId('hint')).toHaveCount(1);
      await expect(page.getByRole('timer')).toHaveText(/^2:\d\d$/);
    };
    await page.reload();
    await expectKept();
    await page.getByRole('link', { name: '繁體中文' }).click();
    await expect(page).toHaveTitle(/混合練習/);
    await expectKept();
    await page.goBack();
    await expect(page).toHaveTitle(/Mixed practice/);
    await expectKept();

    await solve(page, ROBBER);
    // The log itself drops a repeat on the same day, so the reload comes on another.
    await page.clock.setSystemTime(Date.now() + 2 * DAY);
    await page.reload();
    await expect(page.getByTestId('passed')).toBeVisible();
    await press(page, 'hint');
    await expect(page.getByTestId('hint')).toHaveCount(2);
    await expect(page.getByTestId('result')).toContainText('help: 1 hint');
    const attempts = await stored(page, 'attempt');
    expect(attempts).toMatchObject([{ problem: 'house-robber', solved: true, help: ['hint-1'] }]);
    expect(attempts[0].seconds).toBeGreaterThanOrEqual(120);
    expect(await stored(page, 'progress')).toMatchObject([{ key: 'house-robber:rule:found' }]);
  });

  test('deals a practice problem too, and leads to its solution', async ({ page }) => {
    await openWith(page, dealt('longest-palindromic-substring'), 'en/practice/#round=1');
    await expect(page.getByTestId('example')).toContainText(/s = "\w+", the answer is "\w+"/);
    await press(page, 'give-up');
    await page.getByRole('link', { name: 'Read the solution' }).click();
    await expect(page.locator('details.solution h2').first()).toBeInViewport();
  });

  test('is forgotten by Clear progress, which keeps what was typed', async ({ page }) => {
    await openWith(page, { ...HISTORY, ...dealt('knapsack') }, 'en/practice/#round=1');
    await (await boardAt(page)).write('f[0] = 7');
    await page.goto('en/');
    page.on('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Clear progress' }).click();
    await expect.poll(() => stored(page, 'round')).toEqual([]);
    expect((await stored(page, 'draft')).map(({ code }) => code)).toContain('f[0] = 7');
  });

  test('works where nothing can be stored, and says so', async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await page.goto('en/practice/');
    await press(page, 'deal');
    await press(page, 'hint');
    await expect(page.getByTestId('hint')).toHaveCount(1);
    await press(page, 'give-up');
    await expect(page.getByTestId('result')).toContainText('1 hint');
    await expect(page.getByRole('alert')).toContainText('not being saved');
  });
});

test.describe('a review', () => {
  test('starts blank, and leaves the earlier answer as it was', async ({ page }) => {
    await openWith(page, HISTORY);
    const before = await stored(page, 'draft');
    await page.locator('#due').getByRole('link', { name: 'House Robber' }).click();
    const board = await boardAt(page);
    await expect(board.editor.locator('.cm-placeholder')).toBeVisible();
    await expect(
      page.locator('[data-testid="hint"], [data-action="parts"], [data-testid="earlier"]'),
    ).toHaveCount(0);
    await solve(page, ROBBER);
    await page.reload();
    await expect(page.getByTestId('result')).toContainText(/no help.*comes back for review on/s);
    await page.getByText('Your earlier answer').click();
    await expect(page.getByTestId('earlier')).toContainText(/loot\s+# mine/);

    const drafts = await stored(page, 'draft');
    expect(drafts).toHaveLength(2);
    expect(drafts).toEqual(expect.arrayContaining(before));
    const added = (await stored(page, 'attempt')).filter(({ key }) => key.length > 1);
    expect(added).toMatchObject([{ problem: 'house-robber', solved: true, help: [] }]);

    await page.getByRole('link', { name: 'Next review' }).click();
    await expect(page).toHaveTitle(/Edit Distance · Review/);
    await page.goto('en/house-robber/');
    await expect((await activityIn(page, 'Derive')).getByTestId('editor')).toContainText('# mine');
    await page.goto('en/practice/#review=house-robber');
    await expect(board.editor.locator('.cm-placeholder')).toBeVisible();
  });

  test('goes on where it was left, and two tabs end it only once', async ({ page, context }) => {
    await openWith(page, HISTORY, 'en/practice/#review=house-robber');
    await (await boardAt(page)).write('f[0] = 7');
    const other = await context.newPage();
    const board = await boardAt(other, 'en/practice/#review=house-robber');
    await expect(board.editor).toHaveText('f[0] = 7');
    await press(other, 'give-up');
    await (await boardAt(page)).write(ROBBER);
    await press(page, 'check');
    await expect(page.getByTestId('passed')).toBeVisible();
    await expect(page.getByTestId('result')).toHaveAttribute('data-value', 'given-up');
    expect(await stored(page, 'attempt')).toHaveLength(4);
  });
});

test.describe('search', () => {
  test('fetches the practice problems when it begins, and Enter waits for them', async ({
    page,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    let requests = 0;
    await page.route('**/drills.json', async (route) => {
      requests++;
      await released;
      await route.continue();
    });
    await page.goto('en/');
    await expect(page.locator('fieldset:disabled')).toHaveCount(0);
    expect(requests).toBe(0);
    await page.getByRole('searchbox').fill('5');
    await page.getByRole('searchbox').press('Enter');
    release();
    await expect(page).toHaveTitle(/Longest Palindromic Substring/);
  });

  test('offers the whiteboard for a problem that is not here', async ({ page }) => {
    await page.goto('en/target-sum/');
    await page.getByRole('button', { name: 'Course' }).click();
    const menu = page.getByRole('navigation', { name: 'Course', exact: true });
    await expect(menu.getByRole('link', { name: 'Practice' })).toBeVisible();
    await menu.getByRole('searchbox').fill('9999');
    await menu.getByRole('link', { name: 'Write your own recurrence' }).click();
    await expect(page).toHaveTitle(/Whiteboard/);
  });

  test('still finds the course when the practice problems cannot be fetched', async ({ page }) => {
    await page.route('**/drills.json', (route) => route.abort());
    await page.goto('en/');
    await expect(page.locator('fieldset:disabled')).toHaveCount(0);
    await page.getByRole('searchbox').fill('494');
    await expect(page.locator('.finder').getByRole('link', { name: 'Target Sum' })).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
  });
});

test('a lesson ends with its nearest practice problems, and a challenge has none', async ({
  page,
}) => {
  const near = page.getByRole('navigation', { name: 'Practise this idea' });
  await page.goto('en/house-robber/');
  await expect(near.getByRole('link', { name: 'House Robber II →' })).toBeVisible();
  await page.goto('en/rod-cutting/');
  await expect(page.getByRole('navigation', { name: 'Next in the course' })).toBeVisible();
  await expect(near).toHaveCount(0);
});

for (const [locale, colorScheme, device] of [
  ['en', 'light', {}],
  ['zh-hans', 'dark', PHONE],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ ...device, colorScheme });

    test('the list, a round and its result are clean for axe, and fit 320 px', async ({ page }) => {
      const size = page.viewportSize();
      const expectClean = async () => {
        expect(await violations(page)).toEqual([]);
        await page.setViewportSize({ width: 320, height: 640 });
        await expect
          .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
          .toBe(320);
        await page.setViewportSize(size);
      };
      await openWith(page, HISTORY, `${locale}/practice/`);
      await expect(page.getByTestId('work')).toHaveCount(4);
      await expectClean();
      await rowOf(page, 'house-robber').getByTestId('work').getByRole('link').click();
      await page.getByRole('checkbox').check();
      await expectClean();
      await solve(page, ROBBER);
      await page.getByTestId('earlier').locator('summary').click();
      await expectClean();
    });
  });
}
