// This checkout beside an earlier commit. Runs take turns, so that a busy machine slows both alike.
import { mean, median, range } from 'd3';
import { LESSONS } from '../course.js';
import { GAME, PUZZLE, typed } from '../lessons.js';
import { actionTime, enter } from '../measure.js';
import { coldLoad } from './cold-load.js';
import { COMMIT, earlierBuild } from './earlier.js';
import { serveGzipped } from './gzip-server.js';
import { nodesMade, stepCosts, workPerStep } from './step.js';

const RUNS = 5;
const TABLE = '[data-method="table"]';

/** Each link, and what must be on screen. The default figure has no current cell, so it cannot pass for step 7. */
const LOADS = {
  'a link to a step, until that step shows': [
    '#method=table&nums=1,5,233,7&step=7',
    `${TABLE} [data-state="current"]`,
    0.6,
  ],
  'a link to the table’s heading, until its first cell shows': ['#table', `${TABLE} [data-cell]`],
};

const atLimit = ([text, , limit]) => text(limit);
const LIMITS = [
  ['predict-the-winner', 'table', typed(GAME.limit)],
  ['target-sum', 'table', typed(PUZZLE.limit)],
  ['target-sum', 'sweep', typed(PUZZLE.limit)],
  ['burst-balloons', 'table', `nums = [${range(100).map((k) => (k * 37) % 101)}]`],
  ['coin-change', 'table', atLimit(LESSONS['coin-change'])],
  ['edit-distance', 'table', atLimit(LESSONS['edit-distance'])],
];

export async function compare(open, report) {
  const servers = [await serveGzipped('build'), await serveGzipped(earlierBuild())];
  const sites = servers.map(({ origin }) => `${origin}/en`);

  /** Reports the ratio of the two sites' medians. `valueOf` gives a number from one run. */
  function ratio(name, results, valueOf, unit, most) {
    const [now, then] = results.map((runs) => median(runs, valueOf));
    report.ratio(`${name}, now / ${COMMIT}`, now, then, unit, most);
  }

  for (const part of [loading, stepping, recording]) await part(open, sites, ratio);
  for (const server of servers) server.close();
}

/** Measures each subject in turn, again and again. Gives the results of each. */
async function inTurns(subjects, measure) {
  const results = subjects.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, subject] of subjects.entries()) results[index].push(await measure(subject));
  }
  return results;
}

async function openFigures(open, sites, lesson, method) {
  const pages = [];
  for (const site of sites) {
    const page = await open();
    await page.goto(`${site}/${lesson}/#method=${method}`);
    await page.locator(`[data-method="${method}"] [role="status"]`).waitFor();
    // The rest of the page's code comes at the first sign of a reader.
    await page.mouse.move(1, 1);
    await page.waitForLoadState('networkidle');
    pages.push(page);
  }
  return pages;
}

async function loading(open, sites, ratio) {
  for (const [name, [fragment, selector, most]] of Object.entries(LOADS)) {
    const loads = await inTurns(sites, async (site) =>
      coldLoad(await open(), `${site}/predict-the-winner/${fragment}`, selector),
    );
    ratio(`Cold load of ${name}`, loads, (load) => load.time, 'ms', most);
    if (!most) continue;
    ratio('Cold load: files asked for by then', loads, (load) => load.requests, 'files');
    ratio('Cold load: fonts', loads, (load) => load.fonts, 'kB');
  }
}

async function stepping(open, sites, ratio) {
  const pages = await openFigures(open, sites, GAME.lesson, 'table');
  for (const page of pages) {
    const { steps } = await enter(page, 'table', typed(GAME.small));
    await actionTime(page, 'table', [Math.floor(steps / 2)]);
    await workPerStep(page, 'table');
  }

  const costs = await inTurns(pages, (page) => stepCosts(page, 'table'));
  const meanOf = (part) => (steps) => mean(steps, (step) => step[part]);
  const middle = (steps) => median(steps, (step) => step.whole);
  ratio('Step on 20 numbers: median', costs, middle, 'ms', 0.7);
  ratio('Step on 20 numbers: mean', costs, meanOf('whole'), 'ms', 0.7);
  ratio('Step: script', costs, meanOf('script'), 'ms');
  ratio('Step: style and layout', costs, meanOf('layout'), 'ms');

  const work = await inTurns(pages, (page) => workPerStep(page, 'table'));
  ratio('Step, with the start of its motion', work, Number, 'ms');
  const nodes = [[await nodesMade(pages[0], 'table')], [await nodesMade(pages[1], 'table')]];
  ratio('Step: DOM nodes made', nodes, Number, 'nodes');
  for (const page of pages) await page.close();
}

async function recording(open, sites, ratio) {
  for (const [lesson, method, text] of LIMITS) {
    const pages = await openFigures(open, sites, lesson, method);
    const runs = await inTurns(pages, async (page) => {
      // The same input twice would not be recorded again, so a preset comes between.
      await page.locator(`[data-method="${method}"] .presets button`).first().click();
      return enter(page, method, text);
    });
    ratio(`Recording ${lesson} ${method} at the limit`, runs, (run) => run.time, 'ms', 1.5);
    for (const page of pages) await page.close();
  }
}
