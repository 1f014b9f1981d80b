// A short path through the site in Firefox and WebKit, by its test hooks. tests/browser has the rest.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../server.js';
import { BROWSERS, type Browser } from './browsers';
import { busyCores } from './load';

const TABLE = '[data-method="table"]';
const YOURS = '[data-method="yours"]';
const RUN_LINKED = '[data-action="run-link"]';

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
    await browser.click('[data-action="solution"]');
    await browser.click('[data-action="run"]');
    await valueOf(`${YOURS} [data-testid="answer"]`).toBe('3');
    await valueOf(`${YOURS} [data-cell="0"]`).toBe('1');
    await browser.click('[data-action="check"]');
    await valueOf('[data-testid="verdict"]').toBe('pass');
  });

  test('the language in use is stored, and opens when the server has gone', async () => {
    const server = await serve({ '/course': 'build' });
    onTestFinished(server.close);
    const text = (selector: string) =>
      expect.poll(
        () => browser.evaluate((css) => document.querySelector(css)?.textContent, selector),
        {
          timeout: 60_000,
        },
      );
    await browser.open(`${server.origin}/course/en/offline/`);
    await text('[data-part="en"]').toContain('It works offline');
    await expect
      .poll(() => browser.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
    server.close();

    await browser.open(`${server.origin}/course/zh-hans/climbing-stairs/`);
    await text('main').toContain('Open this page in English');
    await browser.open(`${server.origin}/course/en/climbing-stairs/#method=table&step=end`);
    await valueOf(`${TABLE} [data-testid="answer"]`).toBe('13');
  });

  async function runLinked(code: string, call: string) {
    await browser.open(
      `${site}/en/playground/#${new URLSearchParams({ problem: 'other', call, code })}`,
    );
    await until(RUN_LINKED, 'data-action').toBe('run-link');
    await browser.click(RUN_LINKED);
  }

  test('TypeScript runs, and Stop ends its endless loop', async () => {
    const status = () => browser.evaluate(() => document.querySelector('main').textContent);
    await runLinked('const f = (n: number): number => (n ? f(n - 1) + 1 : 0);', 'f(1500)');
    await expect.poll(status).toContain('Your code returned 1500');
    await runLinked('function hang() { for (;;); }', 'hang()');
    await expect.poll(status).toContain('Running');
    await browser.click('[data-action="stop"]');
    await expect.poll(status).toContain('You stopped it');
    if (name === 'WebKit') await expect.poll(busyCores, { timeout: 30_000 }).toBeLessThan(0.1);
  });

  // WebKit lets a worker outlive its frame, and the page cannot see that.
  if (name === 'WebKit')
    test('Stop ends a loop that has no time limit', async () => {
      const hang = `import signal
def hang():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while True: pass`;
      const status = () => browser.evaluate(() => document.querySelector('main').textContent);
      await runLinked(hang, 'hang()');
      await expect.poll(status).toContain('Python is ready');
      await expect.poll(busyCores).toBeGreaterThan(0.3);
      await browser.click('[data-action="stop"]');
      await expect.poll(status).toContain('You stopped it');
      await expect.poll(busyCores, { timeout: 30_000 }).toBeLessThan(0.1);
    });

  // Firefox gives up on drawing inside an element that is millions of pixels wide.
  if (name === 'Firefox')
    test('the last of 300,000 columns is painted', async () => {
      await runLinked(
        'def f(n):\n    dp = [0] * n\n    for i in range(1, n): dp[i] = dp[i - 1] + 1',
        'f(300000)',
      );
      const cell = `${YOURS} [data-cell="299999"]`;
      await valueOf(cell).toBe('299999');
      const colours = async () => browser.evaluate(coloursIn, cell, await browser.screenshot());
      await expect.poll(colours, { timeout: 10_000 }).toBeGreaterThan(10);
    });
});

/** Runs in the page: how many colours a screenshot has where an element should be. */
async function coloursIn(selector: string, png: string): Promise<number> {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
  return new Set(new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer)).size;
}
