// `npm run bench [-- part…]`: measures the built site in Chromium and prints a Markdown table.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { ensureChromium, launchOptions } from '../tests/chromium.js';
import { serve } from '../tests/server.js';
import { compare } from './compare/compare.js';
import { course } from './course.js';
import { baseline, figures, pageMemory, weight } from './lessons.js';
import { offline } from './offline.js';
import { playground } from './playground.js';
import { python } from './python.js';
import { repair } from './repair.js';
import { whiteboard } from './whiteboard.js';
import { writing } from './writing.js';

const PARTS = {
  figures,
  course,
  baseline,
  pageMemory,
  weight,
  offline,
  python,
  playground,
  repair,
  whiteboard,
  writing,
  compare,
};

ensureChromium();
// Cross-origin isolation gives the page a clock of 5 µs in place of 100 µs.
const isolation = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'credentialless',
};
const server = await serve({ '/site': 'build', '/bench': 'bench' }, isolation);
const browser = await chromium.launch(launchOptions());

/** A tab in a new profile. Without a path, it stays blank. */
async function open(path, options) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
    ...options,
  });
  if (path) await page.goto(`${server.origin}/${path}`);
  return page;
}

const round = (value) => Number(value.toPrecision(3));
const verdict = (value, most, unit) =>
  most ? `at most ${most}${unit}${value > most ? ', **missed**' : ''}` : '';
const report = {
  value(name, value, unit, most) {
    console.log(`| ${name} | ${round(value)} ${unit} | ${verdict(value, most, ` ${unit}`)} |`);
  },
  ratio(name, a, b, unit, most) {
    console.log(
      `| ${name} | ${(a / b).toFixed(2)}× (${round(a)} / ${round(b)} ${unit}) | ${verdict(a / b, most, '×')} |`,
    );
  },
};

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| Measure | Result | Target |\n|---|---|---|');
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name](open, report);

await browser.close();
server.close();
