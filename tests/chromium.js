// Finds a browser for the tests and the benchmark, or gets one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The first has no windows or toolbars to draw, which makes the tests much quicker.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROME || [...onPath, chromium.executablePath()].find(existsSync);
}

export function ensureChromium() {
  const sh = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
  if (!findChromium()) {
    console.log('No Chrome or Chromium was found. Downloading the one that Playwright uses.');
    sh('npx playwright install chromium');
  }
  if (!findChromium() && process.getuid?.() === 0) {
    console.log("That download failed. Installing Debian's chromium package.");
    sh('apt-get update && apt-get install -y chromium fonts-noto-cjk');
  }
  if (!findChromium()) throw new Error('No browser. Install Chromium, or set CHROME to its path.');
}

const UNWANTED = [
  // A full Chromium starts these pages and processes for each window: a third of a test's time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's own, so it repeats those of its entries that matter here.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [`--disable-features=${UNWANTED}`],
    // Real browsers drop a flood of address changes, so the tests must see that too.
    ignoreDefaultArgs: ['--disable-ipc-flooding-protection'],
  };
}
