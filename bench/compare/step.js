// What one step costs.
import { sum, zip } from 'd3';
import { actionTime } from '../measure.js';

const STEPS = [...Array(20).fill('next'), ...Array(20).fill('previous')];

const LAYOUT_EVENTS = ['UpdateLayoutTree', 'Layout'];
const WORK_METRICS = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/**
 * Milliseconds of the processor's time for each step, from the press until it is laid out. They
 * come from a trace, which tells script from layout even where a script forces a layout.
 */
export async function stepCosts(page, method) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await actionTime(page, method, STEPS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const stamps = (message) => traceEvents.filter(({ args }) => args?.data?.message === message);
  const layouts = traceEvents.filter(({ name }) => LAYOUT_EVENTS.includes(name));
  return zip(stamps('start'), stamps('end')).map(([start, end]) => {
    const within = layouts.filter(
      ({ pid, ts }) => pid === start.pid && ts >= start.ts && ts < end.ts,
    );
    const whole = (end.tts - start.tts) / 1000;
    const layout = sum(within, (event) => event.tdur) / 1000;
    return { whole, layout, script: whole - layout };
  });
}

/** The mean of all the script, style and layout between presses, so with the start of each motion. */
export async function workPerStep(page, method) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await actionTime(page, method, STEPS);
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  const seconds = sum(metrics, ({ name, value }) => (WORK_METRICS.includes(name) ? value : 0));
  return (seconds * 1000) / STEPS.length;
}

/** The mean number of nodes that a step and its motion put in the page. */
export async function nodesMade(page, method) {
  const made = await page.evaluateHandle(() => {
    const nodes = new Set();
    function note(node) {
      nodes.add(node);
      node.childNodes.forEach(note);
    }
    const observer = new MutationObserver((changes) => {
      for (const { addedNodes } of changes) addedNodes.forEach(note);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return nodes;
  });
  await actionTime(page, method, STEPS);
  return (await made.evaluate((nodes) => nodes.size)) / STEPS.length;
}
