import { readdirSync, readFileSync } from 'node:fs';
import { activityIn, expect, figureIn, PHONE, test, violations } from './site';
import { boardAt, linkTo } from './whiteboard';

const THOROUGH = { tag: '@thorough' };
const WHOLE_ROD = 'r[0] = 0\nr[n] = prices[n-1]\nanswer = r[len(prices)]';
const ANY_CUT = WHOLE_ROD.replace('prices[n-1]', 'max(prices[k-1] + r[n-k] for k in 1..n)');

async function writingIn(page, link) {
  if (link) await page.goto(link);
  await activityIn(page, 'Derive');
  const root = page.getByTestId('write');
  const editor = root.getByTestId('editor').getByRole('textbox');
  const press = (action) => root.locator(`[data-action="${action}"]`).click();
  return {
    root,
    editor,
    press,
    verdict: root.getByTestId('verdict').first(),
    table: figureIn(page, 'written'),
    async write(text) {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    async check(text, value) {
      await this.write(text);
      await press('check');
      await expect(this.verdict).toHaveAttribute('data-value', value, { timeout: 20_000 });
    },
  };
}

const cardOf = (page, title) => page.getByRole('listitem').filter({ hasText: title });

async function expectOnMap(page, value) {
  await page.goto('en/');
  const card = cardOf(page, 'Rod Cutting');
  await expect(card.getByTestId('written')).toHaveAttribute('data-value', value);
  await expect(card.getByRole('img', { name: 'done' })).toBeVisible();
  await expect(card.locator('svg')).toHaveAttribute('data-shows', 'table');
}

test('a challenge is failed, passed unaided, and stays so after later help', async ({ page }) => {
  const writing = await writingIn(page, 'en/rod-cutting/');
  const { root, verdict, table } = writing;
  await expect(root.locator('.cm-placeholder')).toBeVisible();
  await root.getByTestId('cell-meaning').fill('the most for <b>length</b> n');
  await writing.check(WHOLE_ROD, 'fail');
  await expect(verdict).toContainText(
    /prices = \[1, \d\].* The answer is 2: sell a piece of length 1/,
  );
  await expect(table.field('prices')).toHaveValue(/^1, \d$/);
  await expect(figureIn(page, 'table').root).toBeHidden();

  await writing.check(ANY_CUT, 'pass');
  await expect(root.getByTestId('ours')).toContainText('dp[j] = max(');
  await expect(root.getByTestId('order')).toContainText('n rising');
  await expect(figureIn(page, 'table').root).toBeVisible();
  await writing.press('hint');
  expect(await violations(page)).toEqual([]);

  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(page).toHaveURL(/zh-hant/);
  await writingIn(page);
  await expect(root.getByTestId('cell-meaning')).toHaveValue('the most for <b>length</b> n');
  await expect(root.getByTestId('hint')).toHaveCount(1);
  await writing.press('code');
  await expect(page.locator('[data-listing="py"]')).toContainText('prices[k - 1]');
  await expectOnMap(page, 'unaided');
  await expect(cardOf(page, 'Burst').locator('svg')).toHaveAttribute('data-shows', 'input');
});

const HELPS = {
  'a hint': ({ press }) => press('hint'),
  'the builder': ({ press }) => press('parts'),
  async 'a meaning'({ press, root }) {
    await press('compare');
    await root.getByTestId('meaning').selectOption({ index: 1 });
    await expect(root.getByTestId('difference')).toHaveCount(2);
    await expect(root.getByRole('status')).toContainText('r[7] should be 22. Line 2 gives 19');
  },
  async 'the solution'(_, page) {
    await page.locator('details.solution > summary').click();
    await expect(page).toHaveURL(/solution.open=1/);
  },
};
for (const [name, use] of Object.entries(HELPS)) {
  test(`${name} is help, on a later visit too`, THOROUGH, async ({ page }) => {
    const writing = await writingIn(page, 'en/rod-cutting/');
    await writing.write(WHOLE_ROD);
    await use(writing, page);
    await expect
      .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
      .toMatch(':help:');
    await page.goto('en/');
    await (await writingIn(page, 'en/rod-cutting/')).check(ANY_CUT, 'pass');
    await expectOnMap(page, 'helped');
  });
}

test('a tick and a draft from an earlier release’s file stay', THOROUGH, async ({ page }) => {
  const file = {
    format: 'cell-by-cell',
    version: 1,
    progress: ['rod-cutting:rule:found'],
    drafts: { 'whiteboard:Rod Cutting': { code: '# old', call: '', problem: 'rod-cutting' } },
  };
  await page.goto('en/', { waitUntil: 'networkidle' });
  const buffer = Buffer.from(JSON.stringify(file));
  await page.locator('[type="file"]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await expect(page.getByText('Added 1 record of progress and 1 draft')).toBeVisible();
  await expectOnMap(page, 'helped');

  const writing = await writingIn(page, 'en/rod-cutting/');
  await writing.root.getByTestId('cell-meaning').fill('mine');
  await writing.check(ANY_CUT, 'pass');
  await expectOnMap(page, 'helped');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save to a file' }).click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8')).drafts).toEqual({
    ...file.drafts,
    'whiteboard:Rod Cutting 2': {
      code: ANY_CUT,
      call: '',
      problem: 'rod-cutting',
      meaning: 'mine',
    },
  });
});

test('the builder writes into the editor, and keeps what was typed', THOROUGH, async ({ page }) => {
  const writing = await writingIn(page, 'en/rod-cutting/');
  await writing.write('mine[0] = 0');
  await writing.press('parts');
  const builder = page.getByTestId('derive');
  const next = builder.getByRole('button', { name: /^Next: / });
  await builder.getByRole('button', { name: 'Show me' }).click();
  while (await next.isVisible()) {
    await next.click();
    await builder.getByRole('button', { name: 'Show me' }).click();
  }
  await expect(writing.editor).toContainText(/answer = .*# What you had typed:# mine\[0\] = 0$/);
  await expect(writing.root.getByTestId('passed')).toBeVisible({ timeout: 20_000 });
  await page.goto('en/');
  await expect(page.getByTestId('written')).toHaveCount(0);
});

test(
  'a lesson leaves a line to complete, and tells its fault only when asked',
  THOROUGH,
  async ({ page }) => {
    const { root, editor, verdict, press } = await writingIn(page, 'en/climbing-stairs/');
    await expect(editor).toHaveText('dp[i] = 1 if i < 2dp[i] = answer = dp[n]');
    await expect(root.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
    await press('check');
    await expect(verdict).toHaveAttribute('data-value', 'error');
    await expect(root.getByRole('alert').first()).toContainText('Line 2');
    await root.locator('.cm-line').nth(1).click();
    await page.keyboard.type('dp[i-1] + dp[i-2]');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(verdict).toHaveAttribute('data-value', 'pass');
  },
);

test('a state with far too many cells is told its count', THOROUGH, async ({ page }) => {
  const writing = await writingIn(page, 'en/house-robber/');
  await writing.check(
    'f[i][s] = s if i >= len(nums)\nf[i][s] = max(f[i+1][s], f[i+2][s+nums[i]])\nanswer = f[0][0]',
    'stopped',
  );
  await expect(writing.verdict).toContainText(/needs [\d,]{5,} cells, and our table has \d+\./);
});

test('the whiteboard has the same verdict and comparison', THOROUGH, async ({ page }) => {
  const { table } = await boardAt(page, linkTo(WHOLE_ROD, 'problem=rod-cutting&prices=2,3'));
  await page.locator('[data-action="check"]').click();
  await expect(page.getByTestId('verdict')).toContainText('sell a piece of length 1');
  await expect(page.locator('[name="prices"]')).toHaveValue('2, 3');
  await page.locator('[data-action="compare"]').click();
  await page.getByTestId('meaning').selectOption({ index: 1 });
  await expect(table.status).toContainText('r[2] should be 4');
  expect(await violations(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

  test('the iframe for homework works without storage', THOROUGH, async ({ page }) => {
    const { root } = await writingIn(page, 'zh-hans/rod-cutting/');
    await root.getByRole('button', { name: '布置为作业' }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /iframe/ })
      .click();
    const [, link] = /src="(.*?)"/.exec(await page.evaluate(() => navigator.clipboard.readText()));
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('Blocked');
        },
      }),
    );
    const writing = await writingIn(page, link);
    await expect(page.getByText('你有一根钢条')).toBeVisible();
    await writing.press('hint');
    await expect(root.getByTestId('hint')).toHaveCount(1);
    await writing.check(ANY_CUT, 'pass');
    await expect(root).toContainText('草稿');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('a double click gives one hint', THOROUGH, async ({ page }) => {
  const { root } = await writingIn(page, 'en/rod-cutting/');
  await root.locator('[data-action="hint"]').dblclick();
  await expect(root.locator('[data-action="hint"]')).toHaveText('Hint 2 of 3');
  await expect(root.getByTestId('hint')).toHaveCount(1);
});

for (const id of readdirSync('content')) {
  test(`${id} gives its hints, and passes its own recurrence`, THOROUGH, async ({ page }) => {
    const writing = await writingIn(page, `zh-hant/${id}/embed/#at=activity-Derive`);
    for (const count of [1, 2, 3]) {
      await writing.press('hint');
      await expect(writing.root.getByTestId('hint')).toHaveCount(count);
    }
    await writing.check('answer = 12345', 'fail');
    await writing.check(readFileSync(`content/${id}/recurrence.dp`, 'utf8'), 'pass');
    await expect(writing.root.getByTestId('work')).toBeVisible();
  });
}

test(
  'an input that stops the text has no old table, and survives a reload',
  THOROUGH,
  async ({ page }) => {
    const writing = await writingIn(page, 'en/rod-cutting/');
    const { root, table } = writing;
    await writing.write('r[n] = prices[n]\nanswer = r[2]');
    await expect(root).toContainText('by line 1');
    await table.field('prices').fill('4, 7');
    await table.field('prices').press('Enter');
    await expect(root).toContainText('once the text can be run on this input');
    await expect(root.getByTestId('stale')).toHaveCount(0);
    await expect(table.field('prices')).toBeFocused();

    await expect(page).toHaveURL(/write\.input=/);
    await page.reload();
    await writingIn(page);
    await expect(root.getByRole('textbox', { name: 'prices' })).toHaveValue('4, 7');
  },
);
