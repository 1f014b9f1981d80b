// A step now, against the same step in the first release.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3';
import { FIGURES, openFigure, STEPS } from './lessons.js';
import { actionTime } from './measure.js';

const COMMIT = '85e484c';
const ROUNDS = 5;
/** A turn must be short, because the load on a machine changes from second to second. */
const TURNS = [0, 20, 40, 60].map((first) => STEPS.slice(first, first + 20));

/** Builds the release, unless an earlier run has. Gives the folder that holds the site. */
function buildRelease() {
  const folder = join(tmpdir(), `cell-by-cell-${COMMIT}`);
  const build = join(folder, 'build');
  if (existsSync(join(build, 'index.html'))) return build;
  mkdirSync(folder, { recursive: true });
  const source = execSync(`git archive ${COMMIT}`, { maxBuffer: Infinity });
  execSync('tar -x', { cwd: folder, input: source });
  // Installing builds the site too.
  execSync('npm ci', { cwd: folder });
  return build;
}

/** RELEASED_BUILD may name a folder that holds a build of the release already. */
export async function released(open, report, mounts) {
  mounts['/released'] = process.env.RELEASED_BUILD ?? buildRelease();
  for (const figure of FIGURES) {
    const now = await openFigure(open, figure, figure.small);
    const then = await openFigure(open, figure, figure.small, 'released');
    // They take turns, so that whatever else the machine is doing slows both alike.
    const [nowTimes, thenTimes] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const steps of TURNS) {
        nowTimes.push(await actionTime(now.page, figure.method, steps));
        thenTimes.push(await actionTime(then.page, figure.method, steps));
      }
    }
    const name = `${figure.lesson} ${figure.method}: step, now / ${COMMIT}`;
    report.ratio(name, median(nowTimes), median(thenTimes), 'ms', 0.5);
    await now.page.close();
    await then.page.close();
  }
}
