// A first visit on a slow connection.
import { sum } from 'd3';

const SLOW = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page. Notes the end of the first frame in which such an element is on screen. */
function watchFor(selector) {
  function isOnScreen(element) {
    if (!element?.checkVisibility({ visibilityProperty: true })) return false;
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }
  window.shown = new Promise((resolve) => {
    requestAnimationFrame(function look() {
      if (!isOnScreen(document.querySelector(selector))) return requestAnimationFrame(look);
      setTimeout(() => resolve(performance.now()));
    });
  });
}

/** Opens an address in a new profile. Gives the time until `selector` shows, and what was fetched. */
export async function coldLoad(page, address, selector) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW);
  await page.addInitScript(watchFor, selector);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.shown);

  await page.waitForFunction(() => [...document.fonts].some(({ status }) => status === 'loaded'));
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  );
  await page.close();
  const fonts = files.filter(({ name }) => name.endsWith('.woff2'));
  return {
    time,
    requests: 1 + files.filter(({ startTime }) => startTime < time).length,
    fonts: sum(fonts, (font) => font.encodedBodySize) / 1000,
  };
}
