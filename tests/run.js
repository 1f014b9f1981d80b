// `npm test`: on a fresh build, the unit tests, Firefox, WebKit and Chromium; then the totals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';

const reports = mkdtempSync(join(tmpdir(), 'cell-by-cell-'));
const read = (report) => JSON.parse(readFileSync(report, 'utf8'));

async function run(command, env = {}) {
  const options = { shell: true, stdio: 'inherit', env: { ...process.env, ...env } };
  const [status] = await once(spawn(command, options), 'close');
  return status === 0;
}

async function vitest(config) {
  const report = join(mkdtempSync(join(reports, 'vitest-')), 'report.json');
  const ok = await run(
    `npx vitest run -c ${config} --reporter=default --reporter=json --outputFile.json="${report}"`,
  );
  const { numPassedTests, numFailedTests, numPendingTests } = read(report);
  return { ok, passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
}

async function playwright() {
  const report = join(reports, 'playwright.json');
  const ok = await run('npx playwright test --reporter=dot,json', {
    PLAYWRIGHT_JSON_OUTPUT_NAME: report,
  });
  const { expected, unexpected, flaky, skipped } = read(report).stats;
  return { ok, passed: expected, failed: unexpected + flaky, skipped };
}

ensureChromium();
if (!(await run('npm run build -- --logLevel warn'))) process.exit(1);

// Firefox and WebKit spend much of their time waiting, so the unit tests run meanwhile.
const results = [
  ...(await Promise.all(['vite.config.ts', 'tests/engines/vitest.config.ts'].map(vitest))),
  await playwright(),
];
const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((count) =>
  results.reduce((sum, result) => sum + result[count], 0),
);

if (results.some(({ ok }) => !ok)) process.exitCode = 1;
if (process.exitCode && failed === 0) console.log('A runner failed outside any test: see above.');
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
