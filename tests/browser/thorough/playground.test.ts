import { createServer } from 'node:http';
import { serve } from '../../server.js';
import { WRONG_WAYS } from '../../unit/playground/mistakes';
import { test, violations } from '../site';
import { expect, OTHER, playground, solution } from '../workbench';

test('from a lesson, the example runs, steps and passes its check', async ({ page }) => {
  await page.goto('en/target-sum/');
  await page.getByRole('link', { name: 'Paste your solution into the playground' }).click();
  await page.waitForURL(/playground\/#problem=target-sum$/);
  const { press, figure, verdict, markedLine } = await playground(page, page.url());
  await press('solution');
  await press('run');
  await expect(figure.answer).toHaveAttribute('data-value', '3');
  await figure.range.fill('24');
  await expect(figure.status).toContainText('dp[3] = 1 + 1 = 2');
  await expect(figure.cell('0')).toHaveAttribute('data-state', 'read');
  await expect(markedLine).toContainText('dp[s] += dp[s - x]');
  await page.evaluate(() => scrollTo(0, 0));
  expect(await violations(page)).toEqual([]);

  await figure.enter('target', '15');
  await expect(figure.answer).toHaveAttribute('data-value', '1');
  await press('check');
  await expect(verdict).toHaveAttribute('data-value', 'pass');
  await expect(verdict).toContainText(/No failure in [\d,]+ inputs.*not a proof/);
});

test('a wrong solution gets a failing input, a repair and, if asked, a comparison', async ({
  page,
}) => {
  const link = 'zh-hans/playground/#problem=target-sum';
  const { run, press, editor, figure, verdict } = await playground(page, link);
  const [code] = WRONG_WAYS['a sweep from left to right'];
  await run(code, 'check');
  await expect(verdict).toHaveAttribute('data-value', 'fail');
  await expect(verdict).toContainText('findTargetSumWays([1, 1], 2) 得到 3，正确答案是 1');
  await expect(figure.field('nums')).toHaveValue('1, 1');

  const repair = page.getByTestId('repair');
  const line = code.split('\n').findIndex((each) => each.includes('range(x, goal + 1)')) + 1;
  await expect(repair).toHaveAttribute('data-line', String(line));
  await expect(repair).not.toContainText('reversed');
  await press('show-change');
  await expect(repair).toContainText('reversed(range(x, goal + 1))');
  await expect(editor).not.toContainText('reversed');

  const label = '执行完 r 轮后的第 j 格：“nums 的前 r 项”中总和为 j 的子集个数';
  await page.getByTestId('meaning').selectOption(label);
  const comparison = page.getByTestId('comparison');
  await expect(comparison).toContainText(/^\s*如果.*有 2 格不一致/);
  await expect(comparison.getByRole('table').last().getByRole('row').last()).toHaveText(
    /1\s*2\s*≠1/,
  );
  expect(await violations(page)).toEqual([]);
});

test('the search for a repair can be stopped, ends by itself, and survives a hang', async ({
  page,
}) => {
  test.slow();
  const { run, press, verdict } = await playground(page, 'en/playground/#problem=climbing-stairs');
  const search = page.getByTestId('repairs');
  // Every change takes its whole time, so the search cannot finish.
  const slow = `def climbStairs(n):\n    sum(range(10 ** 6))\n${'    n = n + n - n * 1\n'.repeat(30)}    return n`;
  await run(slow, 'check');
  await expect(search).toHaveAttribute('data-value', 'searching');
  await press('stop');
  await expect(search).toHaveAttribute('data-value', 'stopped');
  await expect(verdict).toHaveAttribute('data-value', 'fail');
  await press('check');
  await expect(search).toHaveAttribute('data-value', 'time');

  // An earlier change, from False to True, hangs inside a built-in, where Python cannot stop itself.
  await run(
    'def climbStairs(n):\n    if False: any(repeat(None))\n    return max(comb(n - k, k) for k in range(n))',
    'check',
  );
  await expect(page.getByTestId('repair')).toHaveAttribute('data-line', '3');
});

test('a lesson’s words do not stay in the legend under Other', async ({ page }) => {
  const { run, call, figure } = await playground(page, 'en/playground/#problem=target-sum');
  await page.getByRole('combobox', { name: 'Problem' }).selectOption('other');
  await call.fill('f(2)');
  await run('def f(n): return n and f(n - 1)');
  await expect(figure.root.locator('.legend .box')).toHaveText('subproblem its result');
});

test('another problem runs any call, with a choice of tables or a reason for none', async ({
  page,
}) => {
  const { run, call, figure, output } = await playground(page, OTHER);
  await call.fill('f(3)');
  await run(
    'def f(n):\n    dp, b = [1] * 9, {}\n    for i in range(n): dp[i + 1] = 2 * dp[i]\n    b["<i>"] = "<b>"\n    print("<u>")\n    return dp[n]',
  );
  await expect(figure.answer).toHaveAttribute('data-value', '8');
  await figure.root.getByLabel('Show').selectOption('b');
  await figure.button('Last step').click();
  await expect(figure.status).toContainText("b['<i>'] = '<b>'");
  await expect(output).toHaveText('<u>');

  await run('@cache\ndef f(n): return n if n < 2 else f(n - 1) + f(n - 2)');
  await expect(figure.root.getByRole('treeitem')).toHaveCount(5);
  await run('def f(n): return n');
  await expect(figure.root).toContainText('Your code returned 3');
  await expect(figure.root).toContainText('There is no picture');
});

test('under Other, Check finds where the code and its brute force disagree', async ({ page }) => {
  const { run, call, verdict, figure } = await playground(page, OTHER);
  await call.fill('f(1)');
  await page.getByLabel('Random arguments').fill('');
  await run('def f(n): return min(n, 6)\ndef brute(n): return n', 'check');
  await expect(verdict).toContainText('give an expression');
  await page.getByLabel('Random arguments').fill('random.randint(0, 10 ** 6)');
  await page.keyboard.press('Enter');
  await expect(verdict).toContainText('f(7) gives 6, and your brute force gives 7');
  await expect(verdict).toHaveAttribute('data-value', 'fail');
  await verdict.getByRole('button').click();
  await expect(figure.root).toContainText('Your code returned 6');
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

  const { run, call, figure } = await playground(page, OTHER);
  await call.fill('probe()');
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

test('a shared link opens on its table and step, and runs without touching the draft', async ({
  page,
}) => {
  const { run, call, editor, figure, markedLine } = await playground(page, OTHER);
  await call.fill('f(4)');
  await run(`def f(n):
    dp, twos = [1] * 9, [1] * 9
    for i in range(8): dp[i + 1] = dp[i] + i
    for i in range(n): twos[i + 1] = 2 * twos[i]
    return dp[n] + twos[n]`);
  await figure.root.getByLabel('Show').selectOption('twos');
  await expect(figure.range).toHaveAttribute('max', '4');
  await figure.range.fill('3');
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
  await page.keyboard.press('Escape');
  await editor.fill('# mine');

  await page.goto('en/');
  await page.goto(link);
  await page.getByRole('button', { name: 'Run it' }).click();
  await expect(figure.status).toContainText('twos[3] = 2 * 4 = 8');
  await expect(markedLine).toContainText('twos[i + 1] = 2 * twos[i]');
  await editor.press('Control+End');
  await page.keyboard.type(' # theirs');
  expect(await page.evaluate(() => localStorage['cell-by-cell:draft:other'])).toBe(
    '{"version":1,"code":"# mine","call":"f(4)","brute":"brute","random":"word(), word()"}',
  );
  const problem = page.getByRole('combobox', { name: 'Problem' });
  await problem.selectOption('house-robber');
  await expect(editor).toContainText('def rob');
  await problem.selectOption('other');
  await expect(editor).toContainText('# theirs');

  await editor.press('Control+Enter');
  await expect(figure.cell('3')).toHaveCount(1);
  await page.getByRole('button', { name: 'Keep my draft' }).click();
  await expect(editor).toHaveText('# mine');
  await expect(figure.cell('3')).toHaveCount(0);
  await editor.press('Control+z');
  await expect(editor).toHaveText('# mine');
  expect(await page.evaluate(() => localStorage['cell-by-cell:draft:other'])).toContain('# mine');
});

test('numbers changed while Python starts get their own result', async ({ page }) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  const { press, figure } = await playground(page, 'en/playground/#problem=target-sum');
  await press('solution');
  await press('run');
  await figure.enter('target', '15');
  release();
  await expect(figure.answer).toHaveAttribute('data-value', '1');

  await page.goto('en/playground/#problem=target-sum&nums=1,1,1,1,1&target=3');
  await expect(figure.field('nums')).toHaveValue('1, 1, 1, 1, 1');
  await expect(figure.answer).toHaveCount(0);
  await press('run');
  await expect(figure.answer).toHaveAttribute('data-value', '5');
});

test('a result goes when its call is edited, so no worksheet has it under another', async ({
  page,
}) => {
  const { press, call, editor, figure } = await playground(page, OTHER);
  const share = page.getByRole('button', { name: 'Share' });
  const worksheet = page.getByRole('button', { name: 'Print a worksheet with its key' });
  await press('run');
  await expect(figure.answer).toHaveAttribute('data-value', '5');
  await call.fill('lcs("ab", "b")');
  await expect(figure.root).not.toContainText('Your code returned');
  await expect(figure.cell('1,1')).toHaveCount(0);
  await share.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(worksheet).toHaveCount(0);
  await page.keyboard.press('Escape');

  await call.press('Enter');
  await expect(figure.answer).toHaveAttribute('data-value', '1');
  await editor.press('#');
  await expect(figure.root).toContainText('You have changed the code since this result');
  await share.click();
  // A headless browser never closes its print dialog.
  await page.evaluate(() => (window.print = () => {}));
  await worksheet.click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('lcs("ab", "b")').first()).toBeVisible();
  await expect(page.getByRole('table').last().getByRole('row').last().getByRole('cell')).toHaveText(
    ['0', '1'],
  );
});

test('on a laptop, code, verdict, picture and cards share one screen unclipped', async ({
  page,
}) => {
  const { run, call, figure, verdict } = await playground(page, OTHER);
  /** Whatever has part of its text outside the window, or outside a box that hides the rest. */
  const clipped = () =>
    figure.root.locator('[role="status"] *, [data-testid="verdict"], input').evaluateAll((parts) =>
      parts
        .filter((part) => {
          const { top, bottom } = part.getBoundingClientRect();
          for (let box = part.parentElement; box; box = box.parentElement) {
            const edge = box.getBoundingClientRect();
            const hides = getComputedStyle(box).overflowY !== 'visible';
            if (hides && bottom > top && (top < edge.top - 1 || bottom > edge.bottom + 1))
              return true;
          }
          return bottom > innerHeight;
        })
        .map((part) => part.textContent),
    );

  await call.press('Enter');
  for (const corner of ['0,0', '5,6'])
    await expect(figure.cell(corner)).toBeInViewport({ ratio: 1 });

  await call.fill('f(9)');
  await run(`def f(n):
    dp = [1] * n
    for i in range(4, n): dp[i] = dp[i - 1] + dp[i - 2] + dp[i - 3] + dp[i - 4]
    print(dp)
    return dp[-1]`);
  await expect(figure.answer).toHaveAttribute('data-value', '49');
  await expect(figure.root.getByText('In your code:')).toHaveCount(4);
  expect(await clipped()).toEqual([]);

  await page.getByRole('combobox', { name: 'Problem' }).selectOption('target-sum');
  await run(WRONG_WAYS['a sweep from left to right'][0], 'check');
  await expect(verdict).toHaveAttribute('data-value', 'fail');
  await expect(page.getByTestId('repairs')).toHaveAttribute('data-value', 'ended');
  expect(await clipped()).toEqual([]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await page.setViewportSize({ width: 1366, height: 600 });
  await expect(figure.current).toBeInViewport({ ratio: 1 });
});

test('the editor’s keys run the code and leave it', async ({ page }) => {
  const { editor, press, figure } = await playground(page);
  await press('solution');
  await editor.press('Control+Enter');
  await expect(figure.answer).toHaveAttribute('data-value', 'true');
  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Start from scratch' })).toBeFocused();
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

    const { ready } = await playground(page, `${server.origin}/${OTHER}`);
    await expect(ready).toBeVisible();
    server.close();
    const { press, figure } = await playground(page, `${server.origin}/en/playground/`);
    await press('solution');
    await press('run');
    await expect(figure.answer).toHaveAttribute('data-value', 'true');

    await page.goto(`${server.origin}/en/offline/`);
    const python = page.locator('[data-part="python"]');
    await expect(python).toContainText(/1\d\.\d MB/);
    await python.getByRole('button').click();
    await expect(python).toHaveCount(0);
  });
});
