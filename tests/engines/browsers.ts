// Playwright drives only its own builds of Firefox and WebKit, and these are the system's.
// Firefox comes with no WebDriver server, and WebKit with nothing else, so each has its library.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished } from 'vitest';

/** What a test may do in either browser, which closes when the test ends. */
export interface Browser {
  open(url: string): Promise<unknown>;
  /** Makes the other methods act inside the page's iframe. */
  enterFrame(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Types over a field's text, and presses Enter. */
  enter(selector: string, text: string): Promise<unknown>;
  attribute(selector: string, name: string): Promise<string | null>;
  /** Runs a function in the page. */
  evaluate<T>(script: (...texts: string[]) => T, ...texts: string[]): Promise<Awaited<T>>;
  /** The window as a PNG, in base 64. WebKit's driver hangs when asked for one. */
  screenshot?(): Promise<string>;
}

const SIZE = { width: 1366, height: 900 };

function find(program: string) {
  const folders = process.env.PATH.split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

const firefox = find('firefox-esr') ?? find('firefox');

async function startFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefox,
    defaultViewport: SIZE,
    // The tests use addresses, not names, so this stops only Firefox's calls to its own services.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    open: (url) => page.goto(url),
    enterFrame: async () => (frame = await (await page.$('iframe')).contentFrame()),
    click: (selector) => frame.locator(selector).click(),
    async enter(selector, text) {
      await frame.locator(selector).click({ count: 3 });
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    attribute: (selector, name) =>
      frame.$eval(selector, (element, name) => element.getAttribute(name), name),
    evaluate: (script, ...texts) => frame.evaluate(script, ...texts),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
}

async function startWebKit(): Promise<Browser> {
  // WebKitGTK has no headless mode. Xvfb gives it a screen, and prints that screen's number.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24']);
  onTestFinished(() => void screen.kill());
  const display = Number(String(await once(screen.stdout, 'data')));

  const port = await findFreePort('127.0.0.1');
  const service = new DriverService('WebKitWebDriver', {
    port,
    args: [`--port=${port}`],
    loopback: true,
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  onTestFinished(() => service.kill());
  const driver = await new Builder()
    .usingServer(await service.start())
    .forBrowser('MiniBrowser')
    .build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(SIZE);

  const element = (css: string) => driver.findElement({ css });
  return {
    open: (url) => driver.get(url),
    enterFrame: () => driver.switchTo().frame(0),
    click: (selector) => element(selector).click(),
    async enter(selector, text) {
      await element(selector).sendKeys(Key.CONTROL, 'a');
      await element(selector).sendKeys(text, Key.ENTER);
    },
    attribute: (selector, name) => element(selector).getDomAttribute(name),
    evaluate: (script, ...texts) => driver.executeScript(script, ...texts),
  };
}

export const BROWSERS = [
  { name: 'Firefox', start: startFirefox, missing: !firefox && 'firefox-esr or firefox' },
  {
    name: 'WebKit',
    start: startWebKit,
    missing: ['WebKitWebDriver', 'Xvfb'].find((program) => !find(program)),
  },
];
