import { expect, test } from 'vitest';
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
