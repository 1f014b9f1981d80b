import { readdirSync, readFileSync } from 'node:fs';
import { median, range } from 'd3';

const FOLDER = 'src/lib/playground/python';
const listing = (file) => readFileSync(`content/${file}`, 'utf8');
const GAME = { entry: 'predictTheWinner', arity: 1 };
const SIGNS = { entry: 'findTargetSumWays', arity: 2 };
const numbers = (count) => `[${range(count).map((k) => (k * 7919) % 1000)}]`;

const DICT = `def findTargetSumWays(nums, target):
    counts = {0: 1}
    for x in nums:
        step = {}
        for total, count in counts.items():
            step[total + x] = step.get(total + x, 0) + count
            step[total - x] = step.get(total - x, 0) + count
        counts = step
    return counts.get(target, 0)`;

const CACHED = `def predictTheWinner(nums):
    @cache
    def lead(i, j):
        if i == j:
            return nums[i]
        return max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
    return lead(0, len(nums) - 1) >= 0`;

/** Each makes about 100,000 writes or calls. */
const PROGRAMS = {
  'the 486 table': {
    ...GAME,
    source: listing('predict-the-winner/listings/table.py'),
    call: numbers(447),
  },
  'the 494 row': {
    ...SIGNS,
    source: listing('target-sum/listings/sweep.py'),
    call: `[${range(20).map((k) => 240 + k)}], 4990`,
  },
  'a dict each round': { ...SIGNS, source: DICT, call: `${numbers(22)}, 1` },
  'a cached recursion': { ...GAME, source: CACHED, call: numbers(317) },
};

/** Times the playground's own Python in Pyodide: all of a recorded run against a plain one. */
export async function python(open, report) {
  const page = await open('bench/baseline.html#nums=1');
  const modules = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.py'))
    .map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]);
  await page.evaluate(
    async ([version, modules]) => {
      const { loadPyodide } = await import(`/site/python/${version}/pyodide.mjs`);
      const pyodide = await loadPyodide();
      pyodide.FS.mkdir('cellbycell');
      for (const [name, source] of modules) pyodide.FS.writeFile(`cellbycell/${name}`, source);
      pyodide.setStderr({ write: (bytes) => bytes.length });
      window.handle = pyodide.pyimport('cellbycell.main').handle;
    },
    [readdirSync('build/python')[0], modules],
  );

  const time = (request) =>
    page.evaluate((text) => {
      const start = performance.now();
      const reply = window.handle(text);
      const [json] = reply.toJs();
      reply.destroy();
      const time = performance.now() - start;
      if (/"fault"|"cut": true/.test(json)) throw new Error('The program failed, or was cut');
      return time;
    }, JSON.stringify(request));

  for (const [name, { call, ...program }] of Object.entries(PROGRAMS)) {
    const [recorded, plain] = [[], []];
    for (let run = 0; run < 9; run++) {
      recorded.push(await time({ ...program, kind: 'record', call, isRecorded: true }));
      const cases = [[call, '0']];
      plain.push(
        await time({ ...program, kind: 'judge', cases, fresh: true, isLarge: false, seconds: 10 }),
      );
    }
    report.ratio(
      `Python, ${name}: recorded / unrecorded`,
      median(recorded),
      median(plain),
      'ms',
      12,
    );
  }
  await page.close();
}
