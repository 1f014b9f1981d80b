/** @module-tag thorough */
// Check on the programs in corpus/. With FULL_CHECK=1 it runs as on the page, which takes minutes.
import { beforeAll, describe, expect, test } from 'vitest';
import { check } from '$lib/playground/check/check';
import { bruteForces } from '../brute-forces';
import { corpus } from './corpus';
import { inputsFor, judges } from './judges';
import { ask, pyodide, startClock } from './python';

/** Leaves out the large inputs, and tries one in `stride` of the others. */
function run(source, judge, stride = 1) {
  if (process.env.FULL_CHECK) return check(ask, source, judge);
  const { quick } = inputsFor(judge);
  const sample = quick.filter((_, index) => index < 20 || index % stride === 0);
  return check(ask, source, judge, { inputs: { quick: sample, growing: [], spare: [] } });
}

/** What the program returns with LeetCode's imports, and nothing of Check involved. */
const resultOf = (source, { entry, argumentsOf }, input) =>
  pyodide.runPython(`from cellbycell.leetcode import fresh_namespace
names = fresh_namespace()
exec(${JSON.stringify(source)}, names)
str(names["Solution"]().${entry}(${argumentsOf(input)})).lower()`);

beforeAll(startClock);

test('every problem has programs, here or in solutions.ts', () => {
  const ids = [...Object.keys(corpus), 'predict-the-winner', 'target-sum'];
  expect(ids.sort()).toEqual(Object.keys(judges).sort());
});

test('Burst Balloons is tried with a 0 early on', () => {
  expect(inputsFor(judges['burst-balloons']).quick.some(({ nums }) => nums.includes(0))).toBe(true);
});

describe.each(Object.entries(corpus))('%s', (id, { right, wrong }) => {
  const judge = judges[id];

  test.each(Object.entries(right))('passes: %s', async (_, source) => {
    expect(await run(source, judge, 7)).toEqual({ kind: 'pass', tried: expect.any(Number) });
  });

  test.each(Object.entries(wrong))('fails: %s', async (_, source) => {
    const result = await run(source, judge);
    expect(result).toMatchObject({ kind: 'fail', leaks: false });
    const { input, answer } = result.failure;
    const truth = String(bruteForces[id].answer(input));
    expect(answer.text.toLowerCase()).toBe(truth);
    expect(resultOf(source, judge, input)).not.toBe(truth);
  });
});
