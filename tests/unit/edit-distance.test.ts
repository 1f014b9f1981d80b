import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { grouped } from '$lib/i18n/numbers';
import { practice } from '$lib/problems/edit-distance/practice';
import { edits, table } from '$lib/problems/edit-distance/recurrence';
import { countCalls } from '$lib/recurrence/count';
import { valuesOf } from '$lib/recurrence/evaluate';
import { stepOfState } from '$lib/recurrence/order';
import { walkBack } from '$lib/recurrence/walk';
import { record } from '$lib/trace/method';
import { atOnce } from '$lib/trace/slices';
import { answer, inputs } from './brute-force/edit-distance';
import { slipsOf } from './lessons';

const slips = await slipsOf('edit-distance');
const pair = (word1, word2) => ({ word1: [...word1], word2: [...word2] });
const spark = pair('spark', 'parts');
const walk = (input) => walkBack(edits(input), valuesOf(edits(input)));

test.each([
  ['by-position', 'spark', 'parts', 5, 3],
  ['by-position', 'a', 'ba', 2, 1],
  ['zero-bases', '', 'a', 0, 1],
  ['paid-match', 'a', 'a', 1, 0],
  ['no-replace', 'a', 'b', 2, 1],
  ['free-edit', 'a', 'b', 0, 1],
])('%s from "%s" to "%s" gives %i, not %i', (id, word1, word2, wrong, right) => {
  const input = pair(word1, word2);
  expect([slips.result(id, input), answer(input)]).toEqual([wrong, right]);
});

test('going position by position counts the places that differ', () => {
  fc.assert(
    fc.property(inputs, ({ word1, word2 }) => {
      const longer = word1.length > word2.length ? word1 : word2;
      const differing = longer.filter((_, k) => word1[k] !== word2[k]);
      expect(slips.result('by-position', { word1, word2 })).toBe(differing.length);
    }),
  );
});

test.each(locales.map(({ id }) => id))('%s quotes the real counts of calls and cells', (locale) => {
  const prose = readFileSync(`content/edit-distance/${locale}.md`, 'utf8');
  const unrelated = pair('abcdefghij', 'klmnopqrst');
  const counts = [
    ...Object.values(practice.calls(spark)),
    practice.calls(unrelated).search,
    ...[spark, unrelated].map((input) => record(table.run, input).length),
  ];
  for (const count of counts) expect(prose).toContain(` ${grouped(count)} `);
});

test('the short cut counts the calls that the recursion makes', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      expect(practice.calls(input)).toEqual(atOnce(countCalls(edits(input))));
    }),
  );
});

test('the cells that the questions ask about are as they say', () => {
  expect(valuesOf(edits(spark))([3, 0])).toBe(3);
  const { state, option } = walk(spark)[1];
  expect([state, option.role]).toEqual([[4, 4], 'insert']);
  expect(stepOfState(table.plan(spark).order, state)).toBe(29);
});
