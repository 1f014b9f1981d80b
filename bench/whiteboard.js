import { max, median, range } from 'd3';
import { scriptWeight } from '../tests/weight.js';
import { GAME, PUZZLE, puzzle, recording } from './lessons.js';

const KNAPSACK = `w = [2, 3, 1, 4], v = [3, 5, 2, 6], W = 7
dp[0][c] = 0
dp[i][c] = max(dp[i-1][c], dp[i-1][c-w[i-1]] + v[i-1] if w[i-1] <= c)
for i in 0..len(w), c in 0..W
answer = dp[len(w)][W] + 0`;

/** Each fills the table that its lesson does, in the same order. */
const RECURRENCES = [
  {
    ...GAME,
    text: ({ nums }) => `nums = [${nums}]
n = len(nums)
dp[i][i] = nums[i]
dp[i][j] = max(nums[i] - dp[i+1][j], nums[j] - dp[i][j-1])
for i in n-1 down to 0, j in i..n-1
answer = dp[0][n-1] + 0`,
  },
  {
    ...PUZZLE,
    // With a sum of 10,000, the whole table would have 2,010,201 cells, just past the limit.
    limit: puzzle(200, 9949),
    text: ({ nums, target }) => `nums = [${nums}], target = ${target}
n = len(nums), cap = (sum(nums) + target) // 2
dp[0][s] = 1 if s == 0 else 0
dp[i][s] = dp[i-1][s] if s < nums[i-1]
dp[i][s] = dp[i-1][s] + dp[i-1][s-nums[i-1]]
for i in 0..n, s in 0..cap
answer = dp[n][cap] + 0`,
  },
];

const PAST_A_LIMIT = {
  '9 ** 9 ** 9': 'answer = 9 ** 9 ** 9',
  'a loop to 10¹²': 'answer = sum(i for i in 1..10**12)',
  'two loops to 10⁶': 'answer = sum(i * j for i in 1..10**6 for j in 1..10**6)',
  'a for line to 10¹²': 'f[i] = 1\nfor i in 1..10**12\nanswer = f[1]',
  'a chain with no base case': 'f[i][j] = f[i-1][j-1] + 1\nanswer = f[5][5]',
  'numbers that grow': 'f[0] = 1\nf[i] = 3 * f[i-1]\nanswer = f[10**6]',
};

const openOn = (open, text) =>
  open(`site/en/whiteboard/#step=end&text=${encodeURIComponent(text)}`);

/** From the input event of `type` to the frame after `selector` has changed, with the longest pause. */
async function timed(page, selector, type) {
  await page.evaluate((selector) => {
    const seen = () => document.querySelector(selector)?.textContent;
    const before = seen();
    window.timing = new Promise((resolve) => {
      const watch = async ({ timeStamp: start }) => {
        let [last, busy] = [start, 0];
        const turn = async (wait) => {
          await new Promise(wait);
          busy = Math.max(busy, performance.now() - last);
          last = performance.now();
        };
        while ([before, undefined].includes(seen())) await turn((go) => setTimeout(go));
        await turn((go) => requestAnimationFrame(() => setTimeout(go)));
        const time = last - start;
        // The findings are worked out after the picture is drawn.
        while (last < start + time + 300) await turn((go) => setTimeout(go));
        resolve({ time, busy });
      };
      addEventListener('beforeinput', watch, { once: true, capture: true });
    });
  }, selector);
  await type();
  return page.evaluate(() => window.timing);
}

/** Changes the last digit of the text, and so the answer, some times over. */
async function keystrokes(open, text, count) {
  const page = await openOn(open, text);
  await page.getByTestId('answer').waitFor();
  await page.getByTestId('editor').getByRole('textbox').press('ControlOrMeta+End');
  const runs = [];
  for (const k of range(1, count + 1)) {
    await page.keyboard.press('Shift+ArrowLeft');
    runs.push(await timed(page, '[data-testid="answer"]', () => page.keyboard.press(`${k % 10}`)));
  }
  await page.close();
  return runs;
}

export async function whiteboard(open, report) {
  const times = (await keystrokes(open, KNAPSACK, 20)).map(({ time }) => time);
  report.value('Whiteboard: keystroke to picture, median', median(times), 'ms', 100);
  report.value('Whiteboard: keystroke to picture, slowest of 20', max(times), 'ms', 100);

  for (const each of RECURRENCES) {
    const byHand = await recording(open, { ...each, method: 'table' }, each.limit);
    const runs = await keystrokes(open, each.text(each.limit), 5);
    const [time, busy] = ['time', 'busy'].map((name) => median(runs, (run) => run[name]));
    report.ratio(
      `Whiteboard, ${each.lesson}: recording / the lesson's`,
      time,
      byHand.time,
      'ms',
      2,
    );
    report.value(`Whiteboard, ${each.lesson}: longest pause`, busy, 'ms', 200);
  }

  for (const [name, text] of Object.entries(PAST_A_LIMIT)) {
    const page = await openOn(open, KNAPSACK);
    await page.getByTestId('editor').getByRole('textbox').press('ControlOrMeta+a');
    const { time } = await timed(page, '[role="alert"] p', () => page.keyboard.insertText(text));
    report.value(`Whiteboard: refusing ${name}`, time, 'ms', 2000);
    await page.close();
  }

  const page = await open('bench/baseline.html');
  const bytes = await scriptWeight(page, new URL('/site/zh-hant/whiteboard/', page.url()).href);
  report.value('Whiteboard: gzipped JavaScript', bytes / 1000, 'kB', 250);
  await page.close();
}
