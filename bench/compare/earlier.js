// The earlier version of the site that this checkout is compared with.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMIT = 'd2731e7';

/** Its built site: the folder `EARLIER_BUILD`, or else one built once among the temporary files. */
export function earlierBuild() {
  if (process.env.EARLIER_BUILD) return process.env.EARLIER_BUILD;
  const folder = join(tmpdir(), `cell-by-cell-${COMMIT}`);
  const build = join(folder, 'build');
  if (existsSync(join(build, 'index.html'))) return build;

  mkdirSync(folder, { recursive: true });
  execSync(`git archive ${COMMIT} | tar -x -C "${folder}"`);
  // Installing builds the site, through the `prepare` script.
  execSync('npm ci', { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return build;
}
