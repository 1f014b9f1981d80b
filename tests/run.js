// `npm test`: the unit tests, then the browser tests on a fresh build, then one line of totals.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';

const reports = mkdtempSync(join(tmpdir(), 'cell-by-cell-'));
const [unitReport, browserReport] = ['unit.json', 'browser.json'].map((name) =>
  join(reports, name),
);

function run(command, env = {}) {
  const options = { shell: true, stdio: 'inherit', env: { ...process.env, ...env } };
  return spawnSync(command, options).status === 0;
}

ensureChromium();
if (!run('npm run build -- --logLevel warn')) process.exit(1);

const outcomes = [
  run(`npx vitest run --reporter=default --reporter=json --outputFile.json="${unitReport}"`),
  run('npx playwright test --reporter=dot,json', { PLAYWRIGHT_JSON_OUTPUT_NAME: browserReport }),
];

const unit = JSON.parse(readFileSync(unitReport, 'utf8'));
const browser = JSON.parse(readFileSync(browserReport, 'utf8')).stats;
const passed = unit.numPassedTests + browser.expected;
const failed = unit.numFailedTests + browser.unexpected + browser.flaky;
const skipped = unit.numPendingTests + browser.skipped;

if (outcomes.includes(false)) process.exitCode = 1;
if (process.exitCode && failed === 0) console.log('A runner failed outside any test: see above.');
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
