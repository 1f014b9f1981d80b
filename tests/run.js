// Builds the site, runs the quick tests or, with --thorough, all the others, and prints the totals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';

const isThorough = process.argv.includes('--thorough');
const reports = mkdtempSync(join(tmpdir(), 'cell-by-cell-'));
const read = (report) => JSON.parse(readFileSync(report, 'utf8'));

async function run(command, env = {}) {
  const options = { shell: true, stdio: 'inherit', env: { ...process.env, ...env } };
  const [status] = await once(spawn(command, options), 'close');
  return status === 0;
}

async function vitest(options) {
  const report = join(mkdtempSync(join(reports, 'vitest-')), 'report.json');
  const ok = await run(
    `npx vitest run ${options} --reporter=dot --reporter=json --outputFile.json="${report}"`,
  );
  const { numPassedTests, numFailedTests, testResults } = read(report);
  // Vitest also calls the other command's tests skipped.
  const skipped = testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status, duration }) => status === 'skipped' && duration !== undefined);
  return { ok, passed: numPassedTests, failed: numFailedTests, skipped: skipped.length };
}

async function playwright() {
  const report = join(reports, 'playwright.json');
  // This matches both the tag and the folder.
  const filter = isThorough ? '--grep' : '--grep-invert';
  const ok = await run(`npx playwright test ${filter} thorough --reporter=dot,json`, {
    PLAYWRIGHT_JSON_OUTPUT_NAME: report,
  });
  const { expected, unexpected, flaky, skipped } = read(report).stats;
  return { ok, passed: expected, failed: unexpected + flaky, skipped };
}

ensureChromium();
if (!(await run('npm run build -- --logLevel warn'))) process.exit(1);

// One runner at a time: a test in WebKit watches how busy the processor is.
const results = [
  await vitest(`--tags-filter="${isThorough ? '' : 'not '}thorough"`),
  await playwright(),
  ...(isThorough ? [await vitest('-c tests/engines/vitest.config.ts')] : []),
];
const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((count) =>
  results.reduce((sum, result) => sum + result[count], 0),
);

if (results.some(({ ok }) => !ok)) process.exitCode = 1;
if (process.exitCode && failed === 0) console.log('A runner failed outside any test: see above.');
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
