import { readFileSync } from 'node:fs';
import { activityIn, expect, figureIn, PHONE, test, violations } from '../site';
import { playground } from '../workbench';

const START = new Date(2027, 2, 1, 12).getTime();
const DAY = 86_400_000;
const PLAYGROUND = 'en/playground/#problem=climbing-stairs';
const stairs = (name) =>
  `function climbStairs(n) { let [a, ${name}] = [1, 1]; while (n--) [a, ${name}] = [${name}, a + ${name}]; return a; }`;

const setDay = (page, day) => page.clock.setFixedTime(START + day * DAY);
const attemptOf = (problem, at) =>
  JSON.stringify({ version: 1, problem, at, how: 'code', solved: true, help: [] });

const logged = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('cell-by-cell:attempt:'))
      .map(([, text]) => JSON.parse(text))
      .sort((a, b) => a.at - b.at),
  );

async function homeWith(page, records) {
  await page.goto('en/glossary/');
  await page.evaluate((records) => void Object.assign(localStorage, records), records);
  await page.goto('en/');
  await figureIn(page, 'table').isLive();
}

const load = (page, buffer) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });

test.beforeEach(({ page }) => setDay(page, 0));

test('a recurrence is logged once, comes due, travels in the file, and can be cleared', async ({
  page,
}) => {
  await page.goto('en/rod-cutting/');
  await activityIn(page, 'Derive');
  const root = page.getByTestId('write');
  await root.locator('[data-action="hint"]').click();
  await root
    .getByTestId('editor')
    .getByRole('textbox')
    .fill('r[0] = 0\nr[n] = max(prices[k-1] + r[n-k] for k in 1..n)\nanswer = r[len(prices)]');
  await root.locator('[data-action="check"]').click();
  await expect(root.getByTestId('passed')).toBeVisible();
  const attempts = await logged(page);
  expect(attempts).toEqual([
    {
      version: 1,
      problem: 'rod-cutting',
      at: START,
      how: 'recurrence',
      solved: true,
      help: ['hint-1'],
    },
  ]);

  await setDay(page, 2);
  await page.reload();
  await activityIn(page, 'Derive');
  await expect(root.getByTestId('passed')).toBeVisible();
  expect(await logged(page)).toEqual(attempts);

  await page.goto('en/');
  const due = page.getByRole('link', { name: '1 problem is due for review' });
  await expect(due).toHaveAttribute('href', /\/en\/practice\/#due$/);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save to a file' }).click();
  const file = readFileSync(await (await saving).path());

  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Clear progress' }).click();
  await expect(due).toBeHidden();
  expect(await logged(page)).toEqual([]);
  await load(page, file);
  await expect(due).toBeVisible();
  expect(await logged(page)).toEqual(attempts);
});

test('the scheduler is fetched only once there is an attempt', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.text());
  });
  const hasScheduler = async () => (await Promise.all(scripts)).join().includes('FSRS');
  await page.goto('en/', { waitUntil: 'networkidle' });
  expect(await hasScheduler()).toBe(false);
  await page.evaluate(
    (text) => localStorage.setItem('cell-by-cell:attempt:a', text),
    attemptOf('knapsack', START),
  );
  await page.reload({ waitUntil: 'networkidle' });
  expect(await hasScheduler()).toBe(true);
  await expect(page.getByTestId('due')).toBeHidden();
});

for (const [screen, options] of Object.entries({
  laptop: {},
  'small laptop': { viewport: { width: 1110, height: 700 } },
  phone: PHONE,
})) {
  test.describe(screen, () => {
    test.use(options);

    test('another tab’s attempts are counted, and nothing above the line moves', async ({
      page,
      context,
    }) => {
      await homeWith(page, {});
      await page.waitForLoadState('networkidle');
      const boxes = () =>
        page
          .locator('.hero > :not([data-testid="due"])')
          .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      const before = await boxes();
      await homeWith(await context.newPage(), {
        'cell-by-cell:attempt:a': attemptOf('not-in-the-course', START - 9 * DAY),
        'cell-by-cell:attempt:b': attemptOf('knapsack', 1e300),
        'cell-by-cell:attempt:c': '{broken',
      });
      const due = page.getByTestId('due');
      await expect(due).toHaveText('2 problems are due for review');
      await expect(page.getByText('1 saved record could not be read')).toBeVisible();
      expect(await boxes()).toEqual(before);
      const [line, map] = [
        await due.getByRole('link').boundingBox(),
        await page.locator('#course').boundingBox(),
      ];
      expect(line.y + line.height).toBeLessThan(map.y);
      expect(await violations(page)).toEqual([]);
    });
  });
}

test('clashing drafts of problems outside the course can be told apart', async ({ page }) => {
  const ids = ['first-unknown', 'second-unknown'];
  const mine = JSON.stringify({ version: 1, code: 'mine', call: '' });
  await homeWith(page, Object.fromEntries(ids.map((id) => [`cell-by-cell:draft:${id}`, mine])));
  const drafts = Object.fromEntries(ids.map((id) => [id, { code: 'theirs', call: '' }]));
  await load(
    page,
    Buffer.from(JSON.stringify({ format: 'cell-by-cell', version: 1, progress: [], drafts })),
  );
  for (const name of ids) await expect(page.getByRole('group', { name })).toBeVisible();
});

test.describe('the playground', () => {
  async function passOn(page, day, prepare, link = PLAYGROUND) {
    await page.goto('en/glossary/');
    await setDay(page, day);
    const bench = await playground(page, link);
    await prepare?.(bench);
    await bench.press('check');
    await expect(bench.verdict).toHaveAttribute('data-value', 'pass', { timeout: 45_000 });
    return (await logged(page)).map(({ at, how, help }) =>
      [(at - START) / DAY, how, ...help].join(),
    );
  }

  test('logs the reader’s code once, and our solution as help', async ({ page }) => {
    page.on('dialog', (dialog) => dialog.accept());
    expect(await passOn(page, 0, ({ editor }) => editor.fill(stairs('b')))).toEqual(['0,code']);
    expect(await passOn(page, 1)).toEqual(['0,code']);
    const withSolution = async ({ press, editor }) => {
      await press('solution');
      await expect(editor).not.toContainText('n--');
    };
    expect((await passOn(page, 2, withSolution)).at(-1)).toBe('2,code,earlier,solution');
    const fromScratch = async ({ press, editor }) => {
      await press('starter');
      await expect(editor).not.toContainText('return');
      await editor.fill(stairs('c'));
    };
    expect((await passOn(page, 3, fromScratch)).at(-1)).toBe('3,code');
  });

  test('does not log a link’s code, whether it is tried or kept', async ({ page }) => {
    const link = `${PLAYGROUND}&code=${encodeURIComponent(stairs('b'))}`;
    expect(await passOn(page, 0, ({ press }) => press('run-link'), link)).toEqual([]);
    const keep = () => page.getByRole('button', { name: 'Use this code as my draft' }).click();
    expect(await passOn(page, 1, keep, link)).toEqual([]);
    expect(await passOn(page, 2)).toEqual([]);
  });

  test('counts a look at a repair as help', async ({ page }) => {
    const python = (first) =>
      `def climbStairs(n):\n    a, b = 1, 1\n    for _ in range(${first}, n):\n        a, b = b, a + b\n    return a\n`;
    const repaired = async ({ run, editor }) => {
      await run(python(1), 'check');
      await page.getByTestId('repair').locator('[data-action="show-change"]').click();
      await editor.fill(python(0));
    };
    expect(await passOn(page, 0, repaired)).toEqual(['0,code,repair']);
  });
});
