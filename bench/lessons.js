import { readdirSync } from 'node:fs';
import { median, randomInt, randomLcg, range, sum } from 'd3';
import { scriptWeight } from '../tests/weight.js';
import { actionTime, enter, memory } from './measure.js';

const draw = randomInt.source(randomLcg(0.486));
const game = (n) => ({ nums: range(n).map(draw(0, 1000)) });

/** The worst case: powers of two reach every sum, then zeros double every count. */
export function puzzle(n, total) {
  const powers = range(Math.floor(Math.log2(total))).map((power) => 2 ** power);
  const nums = [...powers, total - sum(powers), ...Array(n - powers.length - 1).fill(0)];
  return { nums, target: total };
}

export const GAME = {
  lesson: 'predict-the-winner',
  small: game(20),
  tenth: game(316),
  limit: game(1000),
};
export const PUZZLE = {
  lesson: 'target-sum',
  small: puzzle(20, 1000),
  tenth: puzzle(63, 3162),
  limit: puzzle(200, 10_000),
};
const FIGURES = [
  { ...GAME, method: 'table' },
  { ...GAME, method: 'rolling' },
  { ...PUZZLE, method: 'table' },
  { ...PUZZLE, method: 'sweep' },
];

export const typed = ({ nums, target }) =>
  `nums = [${nums}]${target ? `, target = ${target}` : ''}`;
const STEPS = [...Array(40).fill('next'), ...Array(40).fill('previous')];

/** Opens a figure on an input, half-way through its run. */
async function openFigure(open, { lesson, method }, input) {
  const page = await open(`site/en/${lesson}/#method=${method}`);
  await page.locator(`[data-method="${method}"] [role="status"]`).waitFor();
  const { steps } = await enter(page, method, typed(input));
  await actionTime(page, method, [Math.floor(steps / 2), ...STEPS]);
  return { page, steps };
}

async function moving(open, figure, input) {
  const { page, steps } = await openFigure(open, figure, input);
  const step = await actionTime(page, figure.method, STEPS);
  // Early and late steps in turn, so that even a small table redraws every cell in sight.
  const seeks = range(60).map(
    (k) => draw(steps * 0.1, steps * 0.2)() + (k % 2) * Math.floor(steps * 0.78),
  );
  const seek = await actionTime(page, figure.method, seeks);
  await page.close();
  return { step, seek };
}

export async function recording(open, figure, input) {
  const { page } = await openFigure(open, figure, figure.small);
  const runs = [];
  let held;
  for (let run = 0; run < 5; run++) {
    await enter(page, figure.method, typed(figure.small));
    const before = await memory(page);
    runs.push(await enter(page, figure.method, typed(input)));
    held = (await memory(page)) - before;
  }
  await page.close();
  const [time, busy] = ['time', 'busy'].map((name) => median(runs, (run) => run[name]));
  return { time, busy, held, steps: runs[0].steps };
}

export async function figures(open, report) {
  for (const figure of FIGURES) {
    const name = `${figure.lesson} ${figure.method}`;
    const [small, limit] = [
      await moving(open, figure, figure.small),
      await moving(open, figure, figure.limit),
    ];
    report.ratio(`${name}: step, limit / 20 numbers`, limit.step, small.step, 'ms', 1.5);
    report.ratio(`${name}: seek, limit / 20 numbers`, limit.seek, small.seek, 'ms', 3);

    const [tenth, full] = [
      await recording(open, figure, figure.tenth),
      await recording(open, figure, figure.limit),
    ];
    const perStep = (run, what) => (run[what] * 1e6) / run.steps;
    report.ratio(
      `${name}: time to record a step, limit / tenth`,
      perStep(full, 'time'),
      perStep(tenth, 'time'),
      'ns',
      1.5,
    );
    report.ratio(
      `${name}: memory a step, limit / tenth`,
      perStep(full, 'held'),
      perStep(tenth, 'held'),
      'B',
      1.5,
    );
    report.value(`${name}: longest pause while recording the limit`, full.busy, 'ms');
  }
}

export async function baseline(open, report) {
  const input = game(100);
  const ours = await moving(open, FIGURES[0], input);
  const plain = await open(`bench/baseline.html#nums=${input.nums}`);
  report.ratio(
    'step at n = 100, ours / full HTML table',
    ours.step,
    await actionTime(plain, 'table', STEPS),
    'ms',
    0.1,
  );
  await plain.close();
}

export async function pageMemory(open, report) {
  for (const figure of [FIGURES[0], FIGURES[3]]) {
    const { page } = await openFigure(open, figure, figure.limit);
    const first = await memory(page);
    for (let change = 1; change <= 200; change++) {
      await enter(
        page,
        figure.method,
        typed({
          ...figure.limit,
          nums: change % 2 ? figure.limit.nums.toReversed() : figure.limit.nums,
        }),
      );
    }
    report.ratio(
      `${figure.lesson}: memory after 200 inputs at the limit / before`,
      await memory(page),
      first,
      'MB',
      1.1,
    );

    // A screen so tall that every figure is in sight at once.
    await page.setViewportSize({ width: 1366, height: 16_000 });
    await page.waitForTimeout(1000);
    await page.locator('progress').first().waitFor({ state: 'detached' });
    report.value(
      `${figure.lesson}: memory at the limit, every figure in sight`,
      await memory(page),
      'MB',
      200,
    );
    await page.close();
  }
}

export async function weight(open, report) {
  const weights = [];
  for (const lesson of readdirSync('content')) {
    const page = await open('bench/baseline.html#nums=1');
    const link = new URL(`/site/zh-hant/${lesson}/#step=3`, page.url()).href;
    weights.push([lesson, (await scriptWeight(page, link)) / 1000]);
    await page.close();
  }
  weights.sort((a, b) => a[1] - b[1]);
  for (const [name, [lesson, size]] of [
    ['Lightest', weights[0]],
    ['Heaviest', weights.at(-1)],
  ]) {
    report.value(`${name} page, ${lesson}: gzipped JavaScript`, size, 'kB', 100);
  }

  // Its figure is the whiteboard's, so it has the whiteboard's limit.
  const page = await open('bench/baseline.html#nums=1');
  const link = new URL('/site/zh-hant/cut-a-stick/#step=3', page.url()).href;
  const size = (await scriptWeight(page, link)) / 1000;
  report.value('A practice problem, at its figure: gzipped JavaScript', size, 'kB', 250);
  await page.close();
}
