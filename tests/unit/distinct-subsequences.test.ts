import { randomLcg, range } from 'd3';
import { expect, test } from 'vitest';
import { exerciseFor } from '$lib/practice/exercise';
import { answer } from './brute-force/distinct-subsequences';
import { slipsOf } from './lessons';

const slips = await slipsOf('distinct-subsequences');
const pair = (s, t) => ({ s: [...s], t: [...t] });

test('banana has three bans and no nab', () => {
  expect(['ban', 'nab'].map((t) => answer(pair('banana', t)))).toEqual([3, 0]);
});

test.each([
  ['copy-lesson', 'aa', 'a', 2, 1n],
  ['skip-in-t', 'a', 'b', 0, 1n],
  ['empty-zero', 'a', 'a', 1, 0n],
])('%s on %s and %s gives what the page says', (id, s, t, right, wrong) => {
  expect([answer(pair(s, t)), slips.result(id, pair(s, t))]).toEqual([right, wrong]);
});

test('a count is exact: 100 choose 50', () => {
  expect(slips.rightResult(pair('a'.repeat(100), 'a'.repeat(50)))).toBe(
    100891344545564193334812497256n,
  );
});

test('there are exercises enough for a class', () => {
  const draw = randomLcg(0.5);
  const inputs = range(600).map(() => exerciseFor(slips, Math.floor(draw() * 1e6)));
  expect(new Set(inputs.map((input) => JSON.stringify(input))).size).toBeGreaterThan(400);
});
