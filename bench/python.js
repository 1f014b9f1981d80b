import { readdirSync, readFileSync } from 'node:fs';
import { median, range } from 'd3';

const FOLDER = 'src/lib/playground/python';

/** Each makes about 100,000 writes. */
const PROGRAMS = {
  'the 486 table': [
    'predict-the-winner/listings/table.py',
    'predictTheWinner',
    `[${range(447).map((k) => (k * 7919) % 1000)}]`,
    1,
  ],
  'the 494 row': [
    'target-sum/listings/sweep.py',
    'findTargetSumWays',
    `[${range(20).map((k) => 240 + k)}], 4990`,
    2,
  ],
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
      if (json.includes('"fault"')) throw new Error('The program failed');
      return time;
    }, JSON.stringify(request));

  for (const [name, [file, entry, call, arity]] of Object.entries(PROGRAMS)) {
    const program = { source: readFileSync(`content/${file}`, 'utf8'), entry, arity };
    const [recorded, plain] = [[], []];
    for (let run = 0; run < 9; run++) {
      recorded.push(await time({ ...program, kind: 'record', call }));
      plain.push(await time({ ...program, kind: 'judge', calls: [call], fresh: true }));
    }
    report.ratio(
      `Python, ${name}: recorded / unrecorded`,
      median(recorded),
      median(plain),
      'ms',
      8,
    );
  }
  await page.close();
}
