// The problems with the largest tables of each family: a step, memory and the longest pause at the limit.
import { randomInt, randomLcg, range } from 'd3';
import { actionTime, enter, memory } from './measure.js';

const draw = randomInt.source(randomLcg(0.72));
const word = (n) =>
  range(n)
    .map(() => 'abcd'[draw(0, 4)()])
    .join('');
const list = (n, largest) => `[${range(n).map(draw(1, largest + 1))}]`;
const STEPS = [...Array(40).fill('next'), ...Array(40).fill('previous')];

/** By lesson: an input of a size, a small size and the limit. */
const LESSONS = {
  'climbing-stairs': [(n) => `n = ${n}`, 100, 1000],
  'coin-change': [(n) => `coins = [${range(3, 15)}], amount = ${n}`, 100, 10_000],
  'longest-increasing-subsequence': [(n) => `nums = ${list(n, 10_000)}`, 100, 1000],
  'minimum-path-sum': [(n) => `grid = [${range(n).map(() => list(n, 200))}]`, 20, 200],
  'longest-common-subsequence': [(n) => `text1 = "${word(n)}", text2 = "${word(n)}"`, 20, 1000],
  'repeated-subarray': [(n) => `nums1 = ${list(n, 4)}, nums2 = ${list(n, 4)}`, 20, 1000],
  'edit-distance': [(n) => `word1 = "${word(n)}", word2 = "${word(n)}"`, 20, 500],
  knapsack: [
    (n) => `weights = ${list(n, n)}, values = ${list(n, 1000)}, capacity = ${(n * n) / 4}`,
    20,
    200,
  ],
  'coin-change-ii': [
    (n) => `amount = ${Math.ceil((n * 50) / 3)}, coins = [${range(1, n + 1)}]`,
    15,
    300,
  ],
  'matrix-chain': [(n) => `dims = ${list(n + 1, 10_000)}`, 20, 100],
};

async function stepTime(page, text) {
  const { steps } = await enter(page, 'table', text);
  await actionTime(page, 'table', [Math.floor(steps / 2), ...STEPS]);
  return actionTime(page, 'table', STEPS);
}

/** Notes the longest time between two turns of the event loop, from now on. */
function watchPauses() {
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    window.longestPause = Math.max(window.longestPause, performance.now() - last);
    last = performance.now();
  });
}

export async function course(open, report) {
  for (const [lesson, [typed, small, limit]] of Object.entries(LESSONS)) {
    const page = await open(`site/en/${lesson}/#method=table`);
    await page.locator('[data-method="table"] [role="status"]').waitFor();
    const before = await stepTime(page, typed(small));
    await page.evaluate(watchPauses);
    report.ratio(
      `${lesson} table: step, limit / small`,
      await stepTime(page, typed(limit)),
      before,
      'ms',
      1.5,
    );

    for (const part of await page.locator('[data-method], [data-activity]').all()) {
      await part.scrollIntoViewIfNeeded();
      await part.locator('[role="status"], .body').first().waitFor();
      await part.locator('progress').waitFor({ state: 'detached' });
    }
    const pause = await page.evaluate(() => window.longestPause);
    report.value(`${lesson}: longest pause at the limit, through the whole page`, pause, 'ms', 200);

    await page.setViewportSize({ width: 1366, height: 16_000 });
    await page.waitForTimeout(1000);
    await page.locator('progress').first().waitFor({ state: 'detached' });
    report.value(
      `${lesson}: memory at the limit, every figure in sight`,
      await memory(page),
      'MB',
      200,
    );
    await page.close();
  }
}
