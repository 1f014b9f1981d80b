import { readFileSync } from 'node:fs';
import { range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { grouped } from '$lib/i18n/numbers';
import { exerciseFor } from '$lib/practice/exercise';
import { firstPartners } from '$lib/problems/longest-common-subsequence/joins';
import { practice } from '$lib/problems/longest-common-subsequence/practice';
import { common, prefixes, table } from '$lib/problems/longest-common-subsequence/recurrence';
import { countCalls } from '$lib/recurrence/count';
import { record } from '$lib/trace/method';
import { atOnce } from '$lib/trace/slices';
import { answer, cell, inputs } from './brute-force/longest-common-subsequence';
import { slipsOf } from './lessons';

const slips = await slipsOf('longest-common-subsequence');
const pair = (text1, text2) => ({ text1: [...text1], text2: [...text2] });
const start = pair('start', 'saint');
const joined = (input, tops = [...input.text1.keys()]) =>
  firstPartners(input, tops)
    .map(([top]) => input.text1[top])
    .join('');

test('joining each letter as it comes loses on the default', () => {
  expect([joined(start), joined(start, [4, 0, 2]), answer(start)]).toEqual(['st', 'sat', 3]);
});

test.each([
  ['no-plus-one', 'a', 'a', 0, 4],
  ['neighbour-plus-one', 'aa', 'a', 2, 6],
  ['zero-mismatch', 'a', 'ab', 0, 6],
  ['lost-diagonal', 'a', 'aa', 2, 6],
])('%s on "%s" and "%s" gives %i, not 1, from step %i', (id, text1, text2, wrong, step) => {
  const input = pair(text1, text2);
  expect([slips.result(id, input), answer(input)]).toEqual([wrong, 1]);
  expect(slips.firstDifference(id, input).step).toBe(step);
});

test('the lost diagonal is what one row really gives', () => {
  fc.assert(
    fc.property(inputs, ({ text1, text2 }) => {
      const dp = Array(text2.length + 1).fill(0);
      for (const a of text1)
        text2.forEach((b, k) => (dp[k + 1] = a === b ? dp[k] + 1 : Math.max(dp[k + 1], dp[k])));
      expect(slips.result('lost-diagonal', { text1, text2 })).toBe(dp.at(-1));
    }),
  );
});

test('the short cut counts the calls that the recursion makes', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      expect(practice.calls(input)).toEqual(atOnce(countCalls(common(input))));
    }),
  );
});

test.each(locales.map(({ id }) => id))('%s quotes the real counts of calls and cells', (locale) => {
  const prose = readFileSync(`content/longest-common-subsequence/${locale}.md`, 'utf8');
  const unrelated = pair('abcdefghij', 'klmnopqrst');
  const counts = [
    ...Object.values(practice.calls(start)),
    practice.calls(unrelated).search,
    record(table.run, unrelated).length,
  ];
  for (const count of counts) expect(prose).toMatch(new RegExp(` ${grouped(count)}\\b`));
});

test('the cells that the questions ask about are as they say', () => {
  expect(prefixes.size(start)).toEqual([6, 6]);
  expect(prefixes.at(start, [3, 2])).toEqual({ first: 'sta', second: 'sa', a: 'a', b: 'a' });
  expect(prefixes.at(start, [2, 3])).toMatchObject({ a: 't', b: 'i' });
  expect([cell(start, [4, 3]), cell(start, [3, 3]), cell(start, [4, 2])]).toEqual([2, 2, 2]);
});

test('exercises rarely repeat, and joining each letter as it comes loses on them all', () => {
  const exercises = range(200).map((seed) => exerciseFor(slips, seed * 4999));
  expect(new Set(exercises.map((each) => JSON.stringify(each))).size).toBeGreaterThan(190);
  for (const input of exercises) expect(joined(input).length).toBeLessThan(answer(input));
});
