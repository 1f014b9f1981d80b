import { createServer } from 'node:http';
import { serve } from '../server.js';
import { WRONG_WAYS } from '../unit/playground/mistakes';
import { WAYS } from '../unit/playground/solutions';
import { expect as soon, figureIn, test, violations } from './site';

// Python takes seconds to start.
const expect = soon.configure({ timeout: 45_000 });

async function playground(page, link = 'en/playground/') {
  await page.goto(link);
  const editor = page.getByTestId('editor').getByRole('textbox');
  const press = (action) => page.locator(`[data-action="${action}"]`).click();
  return {
    editor,
    press,
    figure: figureIn(page, 'yours'),
    verdict: page.getByTestId('verdict'),
    async run(code, action = 'run') {
      await editor.fill(code);
      await press(action);
    },
  };
}

const solution = (body) => `def predictTheWinner(nums):\n    ${body}`;

test('from a lesson, the example runs, steps and passes its check', async ({ page }) => {
  await page.goto('en/target-sum/');
  await page.getByRole('link', { name: 'Paste it into the playground' }).click();
  await page.waitForURL(/playground\/#problem=target-sum$/);
  const { press, figure, verdict } = await playground(page, page.url());
  await press('run');
  await expect(figure.answer).toHaveAttribute('data-value', '3');
  await figure.range.fill('24');
  await expect(figure.status).toContainText('dp[3] = 1 + 1 = 2');
  await expect(figure.cell('0')).toHaveAttribute('data-state', 'read');
  await expect(figure.root.locator('[aria-current="step"]')).toContainText('dp[s] += dp[s - x]');
  await page.evaluate(() => scrollTo(0, 0));
  expect(await violations(page)).toEqual([]);

  await figure.enter('target', '15');
  await expect(figure.answer).toHaveAttribute('data-value', '1');
  await press('check');
  await expect(verdict).toHaveAttribute('data-value', 'pass');
  await expect(verdict).toContainText(/No failure in [\d,]+ inputs.*not a proof/);
});

test('a wrong solution opens on its first wrong cell', async ({ page }) => {
  const { run, figure, verdict } = await playground(page, 'zh-hans/playground/#problem=target-sum');
  await run(WRONG_WAYS['a sweep from left to right'][0], 'check');
  await expect(verdict).toHaveAttribute('data-value', 'fail');
  await expect(verdict).toContainText('findTargetSumWays([1, 1], 2) 得到 3，正确答案是 1');
  await expect(verdict).toContainText('子集个数，这里应该是 0');
  await expect(figure.field('nums')).toHaveValue('1, 1');
  await expect(figure.current).toHaveAttribute('data-cell', '2');
});

test('another problem runs any call, with a choice of tables or a reason for none', async ({
  page,
}) => {
  const { run, figure } = await playground(page, 'en/playground/#problem=other');
  await page.getByLabel('Call to run').fill('f(3)');
  await run(
    'def f(n):\n    dp, b = [1] * 9, {}\n    for i in range(n): dp[i + 1] = 2 * dp[i]\n    b["<i>"] = "<b>"\n    print("<u>")\n    return dp[n]',
  );
  await expect(figure.answer).toHaveAttribute('data-value', '8');
  await figure.root.getByLabel('Table').selectOption('b');
  await figure.button('Last step').click();
  await expect(figure.status).toContainText("b['<i>'] = '<b>'");
  await expect(figure.root.locator('pre')).toHaveText('<u>');

  await run('@cache\ndef f(n): return n if n < 2 else f(n - 1) + f(n - 2)');
  await expect(figure.root.getByRole('treeitem')).toHaveCount(5);
  await run('@cache\ndef g(n): return n and g(n - 1) + 1\ndef f(n): return g(1400)');
  await expect(figure.answer).toHaveAttribute('data-value', '1400');
  await run('def f(n): return n');
  await expect(figure.root).toContainText('Your code returned 3');
  await expect(figure.root).toContainText('There is no picture');
});

test('runaway code ends in a message, and the next run works', async ({ page }) => {
  test.slow();
  const { run, press, figure, verdict } = await playground(page);
  await expect(page.getByText('Python is ready')).toBeVisible();
  await run(solution('while True: pass'), 'check');
  await press('stop');
  await expect(verdict).toHaveAttribute('data-value', 'stopped');

  for (const [code, message] of [
    [solution('while True: nums[0] += 1'), 'limit of 10 seconds'],
    [solution('return predictTheWinner(nums)'), 'recursion went'],
    [solution('return min(predictTheWinner(x) for x in [nums])'), 'recursion went'],
    [`@cache\ndef f(n): return f(n + 1)\n${solution('return f(0)')}`, 'recursion went'],
    [solution('return [[0] * 10 ** 6 for _ in range(10 ** 6)]'), 'limit of 512 MB'],
    [solution('import os; os._exit(1)'), 'without a usable result'],
    [`# ${'x'.repeat(20_000)}`, 'limit of 20,000 characters'],
  ]) {
    await run(code);
    await expect(figure.alert).toContainText(message);
  }
  await run(solution('return len(nums)'));
  await expect(figure.root).toContainText('Your code returned 4');
});

test('an error names its cause and leads to its line', async ({ page }) => {
  const { run, verdict, editor } = await playground(page);
  await run(`\nimport numpy\n${solution('pass')}`, 'check');
  await expect(verdict).toHaveAttribute('data-value', 'error');
  await expect(verdict).toContainText('package is not available');
  await verdict.getByRole('button', { name: 'Go to line 2' }).click();
  await expect(editor).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toBe('import numpy');
});

test('the code reaches no network, storage, cache or page', async ({ page }) => {
  const reached = [];
  const server = createServer((request, response) => response.end(void reached.push(request.url)));
  server.on('upgrade', (request, socket) => socket.destroy(void reached.push(request.url)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `127.0.0.1:${server.address().port}`;

  const { run, figure } = await playground(page, 'en/playground/#problem=other');
  await page.getByLabel('Call to run').fill('probe()');
  // The worker's globals are hidden from Python, but the sandbox must hold even if they are found.
  await run(`def probe():
    import pyodide_js
    scope = pyodide_js._api.config.jsglobals
    results = [hasattr(scope, "fetch")]
    try:
        pyodide_js.runPython.constructor("return globalThis")()
    except Exception as error:
        results.append("EvalError" in str(error))
    pyodide_js.loadPackage("http://${url}/a-1-py3-none-any.whl")
    return results`);
  await expect(figure.root).toContainText('Your code returned [False, True]');

  const [worker] = page.workers();
  const outcomes = await worker.evaluate(async (url) => {
    const attempts = {
      fetch: () => fetch(`http://${url}/fetch`, { mode: 'no-cors' }),
      script: () => import(`http://${url}/script.js`),
      socket: () =>
        new Promise((resolve, reject) =>
          Object.assign(new WebSocket(`ws://${url}`), { onopen: resolve, onerror: reject }),
        ),
      database: () => indexedDB.open('any'),
      cache: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      page: () => parent.document,
    };
    const settled = await Promise.allSettled(
      Object.values(attempts).map(async (attempt) => attempt()),
    );
    return {
      origin,
      allowed: Object.keys(attempts).filter((_, index) => settled[index].status === 'fulfilled'),
    };
  }, url);
  expect(outcomes).toEqual({ origin: 'null', allowed: [] });
  expect(reached).toEqual([]);
  server.close();
});

test('a draft survives a reload and a change of language, and a link only offers its code', async ({
  page,
}) => {
  const { editor, figure } = await playground(page, 'en/playground/#problem=target-sum');
  await editor.fill('# mine');
  await page.reload();
  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(editor).toHaveText('# mine');
  expect(await page.evaluate(() => localStorage.getItem('cell-by-cell:draft:target-sum'))).toBe(
    '{"version":1,"code":"# mine","call":""}',
  );

  const link = `en/playground/#problem=target-sum&code=${encodeURIComponent(WAYS['one row'])}`;
  await page.goto(link);
  await expect(page.getByText('Python is ready')).toBeVisible();
  await expect(editor).toHaveText('# mine');
  await expect(figure.root).toContainText('Press Run');
  await page.getByRole('button', { name: 'Use this code' }).click();
  await expect(editor).toContainText('findTargetSumWays');
  await editor.press('Control+z');
  await expect(editor).toHaveText('# mine');
});

test('a draft survives a crash', async ({ page, context }) => {
  const { editor } = await playground(page);
  await editor.fill('# before the crash');
  const other = await playground(await context.newPage());
  await expect(other.editor).toHaveText('# before the crash');
  const devtools = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => {});
  await crashed;
  await expect((await playground(await context.newPage())).editor).toHaveText('# before the crash');
});

test('with storage full, a draft still outlives a change of problem', async ({ page }) => {
  await page.addInitScript(
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  );
  const { editor } = await playground(page);
  await editor.fill('# unsaved');
  await expect(page.getByRole('alert')).toContainText('not saving your draft');
  const problems = page.getByRole('navigation', { name: 'Problem' });
  await problems.getByRole('link', { name: 'Other' }).click();
  await expect(editor).toContainText('def lcs');
  await problems.getByRole('link', { name: 'Predict the Winner' }).click();
  await expect(editor).toHaveText('# unsaved');
});

test('a draft that cannot be read is not written over unasked', async ({ page }) => {
  const key = 'cell-by-cell:draft:predict-the-winner';
  await page.goto('en/');
  await page.evaluate((key) => localStorage.setItem(key, '{"version":2}'), key);
  const { editor } = await playground(page);
  await editor.fill('# new');
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe('{"version":2}');
  await page.getByRole('button', { name: 'Replace it' }).click();
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toContain('# new');
});

test('the editor’s keys run the code and leave it', async ({ page }) => {
  const { editor, figure } = await playground(page);
  await editor.press('Control+Enter');
  await expect(figure.answer).toHaveAttribute('data-value', 'true');
  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Back to the example' })).toBeFocused();
});

test('a failed download can be tried again', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ body: 'Sign in to this network' }), {
    times: 1,
  });
  await playground(page);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Python is ready')).toBeVisible();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('lessons never fetch Python, and after one use the playground works offline', async ({
    page,
  }) => {
    const server = await serve({ '': 'build' });
    await page.goto(`${server.origin}/en/target-sum/`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(server.requests.filter((path) => path.includes('/python/'))).toEqual([]);

    await playground(page, `${server.origin}/en/playground/`);
    await expect(page.getByText('Python is ready')).toBeVisible();
    server.close();
    const { press, figure } = await playground(page, `${server.origin}/zh-hant/playground/`);
    await press('run');
    await expect(figure.answer).toHaveAttribute('data-value', 'true');
  });
});
