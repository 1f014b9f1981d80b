// The playground at its limits, and where Python cannot be had.
import { test } from '../site';
import { expect, OTHER, playground, solution } from '../workbench';

test('runaway code ends in a message, and the next run works', async ({ page }) => {
  test.slow();
  const { run, press, figure, verdict, ready, editor } = await playground(page);
  await editor.fill(solution('while True: pass'));
  await expect(ready).toBeVisible();
  await press('check');
  await press('stop');
  await expect(verdict).toHaveAttribute('data-value', 'stopped');

  for (const [code, message] of [
    [solution('while True: print(nums)'), 'limit of 20,000 characters'],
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

test('a hang in Check names its input, its line, the count passed and what it printed', async ({
  page,
}) => {
  const { run, figure, verdict } = await playground(page);
  // The inputs begin [0], [1], [2], [3], [0, 0], and the first player wins them all.
  await run(
    solution('print("given", nums)\n    while len(nums) > 1: pass\n    return True'),
    'check',
  );
  await expect(verdict).toHaveAttribute('data-value', 'stopped');
  await expect(verdict).toContainText('predictTheWinner([0, 0]) does not return');
  await expect(verdict).toContainText('4 inputs had passed');
  await expect(verdict).toContainText('limit of 10 seconds');
  await expect(verdict.getByRole('button', { name: 'Go to line 3' })).toBeVisible();
  await expect(verdict.locator('pre')).toHaveText('given [0, 0]');
  await expect(figure.field('nums')).toHaveValue('0, 0');
});

test('a run stuck inside a built-in is ended, and what it printed is shown', async ({ page }) => {
  const { run, figure, output } = await playground(page);
  await run(solution('print("so far", end="")\n    return max(repeat(0))'));
  await expect(figure.alert).toContainText('limit of 10 seconds');
  await expect(output).toHaveText('so far');
});

test('recursion holds at the stated depth, and endless recursion has its own message', async ({
  page,
}) => {
  const { run, press, call, figure } = await playground(page, OTHER);
  for (const code of [
    'def f(n): return n and f(n - 1) + 1',
    '@cache\ndef f(n): return n and f(n - 1) + 1',
    'def f(n): return n and min(f(n - k) + 1 for k in [1])',
    '@cache\ndef f(n): return n and min(f(n - k) + 1 for k in [1])',
  ]) {
    await call.fill('f(1500)');
    await run(code);
    await expect(figure.answer, code).toHaveAttribute('data-value', '1500');
    await call.fill('f(-1)');
    await press('run');
    await expect(figure.alert, code).toContainText('past the limit of 1,500 calls deep');
  }
});

test('a cached recursion 100,000 deep draws only the calls nearby', async ({ page }) => {
  const { run, call, figure } = await playground(page, OTHER);
  await call.fill('f(100000)');
  await run('sys.setrecursionlimit(10 ** 6)\n@cache\ndef f(n): return n and f(n - 1) + 1');
  await expect(figure.answer).toHaveAttribute('data-value', '100000');
  await figure.range.fill('100001');
  await figure.press('next');
  await expect(figure.status).toContainText('returns f(0) = 0');
  expect(await figure.root.getByRole('treeitem').count()).toBeLessThan(200);
});

test('a cached value of 60 MB is let go between runs', async ({ page }) => {
  const { editor, call, figure } = await playground(page, OTHER);
  await editor.fill('@cache\ndef big(n): return "x" * (60_000_000 + n)');
  for (let run = 0; run < 10; run++) {
    await call.fill(`len(big(${run}))`);
    await call.press('Enter');
    await expect(figure.root).toContainText(`Your code returned ${60_000_000 + run}`);
  }
});

test('a browser without WebAssembly is told so at once', async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  const { press, figure } = await playground(page, OTHER);
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly', { timeout: 3000 });
  await press('run');
  await expect(figure.alert).toContainText('nothing was run');
});

test('a stalled download is reported within seconds, and can be tried again', async ({ page }) => {
  await page.route('**/*.wasm', () => {}, { times: 1 });
  const { ready } = await playground(page, OTHER);
  await expect(page.getByRole('alert')).toContainText('stalled', { timeout: 12_000 });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(ready).toBeVisible();
});

test('a failed download can be tried again', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ body: 'Sign in to this network' }), {
    times: 1,
  });
  const { ready } = await playground(page, OTHER);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(ready).toBeVisible();
});
