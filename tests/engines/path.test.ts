// A short path through the site in Firefox and WebKit, by its test hooks. tests/browser has the rest.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../server.js';
import { BROWSERS, type Browser } from './browsers';

const TABLE = '[data-method="table"]';
const YOURS = '[data-method="yours"]';

/** Serves a folder until the test ends, and gives its address. */
async function host(folder: string) {
  const server = await serve({ '/course': folder });
  onTestFinished(server.close);
  return `${server.origin}/course`;
}

describe.for(BROWSERS)('$name', ({ name, start, missing }) => {
  let browser: Browser;
  let site: string;

  beforeEach(async ({ skip }) => {
    if (missing) {
      const reason = `${name} needs ${missing} on PATH.`;
      if (process.env.CI) throw new Error(reason);
      console.warn(`Skipped: ${reason}`);
      skip();
    }
    site = await host('build');
    browser = await start();
  }, 60_000);

  const until = (selector: string, attribute: string) =>
    expect.poll(() => browser.attribute(selector, attribute), { message: selector });
  const valueOf = (selector: string) => until(selector, 'data-value');
  const currentCell = () => until(`${TABLE} [data-state="current"]`, 'data-cell');
  const next = () => browser.click(`${TABLE} [data-action="next"]`);

  test('a lesson opens at a step, and reaches the answer for typed numbers', async () => {
    await browser.open(`${site}/en/predict-the-winner/#method=table&nums=1,5,233,7&step=6`);
    await currentCell().toBe('1,2');
    await next();
    await currentCell().toBe('1,3');
    await valueOf(`${TABLE} [data-cell="1,3"]`).toBe('-221');

    await browser.enter(`${TABLE} [name="nums"]`, '1, 5, 2');
    await until(`${TABLE} input[type="range"]`, 'max').toBe('6');
    for (const cell of ['0,0', '1,1', '2,2', '1,2', '0,1', '0,2']) {
      await next();
      await currentCell().toBe(cell);
    }
    await valueOf(`${TABLE} [data-testid="answer"]`).toBe('false');
  });

  test('Test me judges a guess', async () => {
    await browser.open(`${site}/en/predict-the-winner/#nums=1,5,2&mode=predict&step=3`);
    await until(`${TABLE} [name="guess"]`, 'name').toBe('guess');
    await browser.enter(`${TABLE} [name="guess"]`, '99');
    await valueOf(`${TABLE} [data-testid="feedback"]`).toBe('wrong');
    await browser.enter(`${TABLE} [name="guess"]`, '3');
    await valueOf(`${TABLE} [data-testid="feedback"]`).toBe('right');
  });

  test('an embed steps in a sandboxed iframe on another origin', async () => {
    const notes = mkdtempSync(join(tmpdir(), 'notes-'));
    onTestFinished(() => rmSync(notes, { recursive: true }));
    writeFileSync(
      join(notes, 'index.html'),
      `<!doctype html><iframe sandbox="allow-scripts allow-same-origin" width="700" height="740"
        src="${site}/en/predict-the-winner/embed/#nums=1,5,2&from=3&to=6"></iframe>`,
    );
    await browser.open(`${await host(notes)}/`);
    await browser.enterFrame();
    await currentCell().toBe('2,2');
    await next();
    await valueOf(`${TABLE} [data-cell="1,2"]`).toBe('3');
  });

  test('the playground draws the table of its example, which passes the check', async () => {
    await browser.open(`${site}/en/playground/#problem=target-sum`);
    // The editor is made by the page's code, so the buttons work once it is there.
    await until('[data-testid="editor"] [role="textbox"]', 'role').toBe('textbox');
    await browser.click('[data-action="run"]');
    await valueOf(`${YOURS} [data-testid="answer"]`).toBe('3');
    await valueOf(`${YOURS} [data-cell="0"]`).toBe('1');
    await browser.click('[data-action="check"]');
    await valueOf('[data-testid="verdict"]').toBe('pass');
  });
});
