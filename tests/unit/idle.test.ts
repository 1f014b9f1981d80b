import { range } from 'd3';
import { expect, test } from 'vitest';
import { hasIdle, isIdle } from '$lib/figure/idle';
import { record } from '$lib/trace/method';
import { problems } from './lessons';

const { figures, defaults } = problems['target-sum'];

function recorded(method, input = defaults) {
  const { run, compared } = figures[method];
  return { trace: record(run, input), compared: compared && record(compared, input) };
}

const offers = (run) => hasIdle(run, 0, run.trace.length);

test('the sweep’s idle steps are those that add 0', () => {
  const sweep = recorded('sweep');
  const steps = range(1, sweep.trace.length + 1);
  const addsZero = (step) =>
    sweep.trace.step(step).reads.some(({ role, value }) => role === 'take' && value === 0n);
  expect(steps.filter((step) => isIdle(sweep, step))).toEqual(steps.filter(addsZero));
  expect(offers(sweep)).toBe(true);
});

test('a step is not idle while the run beside it changes', () => {
  const { trace, compared } = recorded('forward');
  expect(isIdle({ trace: compared }, 2)).toBe(true);
  expect(isIdle({ trace: compared, compared: trace }, 2)).toBe(false);
});

test('no skipping is offered where there is nothing to skip', () => {
  for (const method of ['search', 'memo', 'table']) expect(offers(recorded(method))).toBe(false);
  expect(offers(recorded('sweep', { nums: [0, 0], target: 0n }))).toBe(false);
  expect(offers(recorded('sweep', { nums: [1], target: 0n }))).toBe(false);
  expect(hasIdle(recorded('sweep'), 17, 18)).toBe(false);
});
