import { mean, randomLcg, range } from 'd3';
import { expect, test } from 'vitest';
import { shorten } from '$lib/i18n/numbers';
import { skipRoutine } from '$lib/practice/quiz';
import { practice } from '$lib/problems/partition-equal-subset-sum/practice';
import { problem } from '$lib/problems/partition-equal-subset-sum/problem';
import { table } from '$lib/problems/partition-equal-subset-sum/recurrence';
import { record } from '$lib/trace/method';
import { answer } from './brute-force/partition-equal-subset-sum';
import { slipsOf } from './lessons';

test('the examples are as the page says, and the lighter group first loses', () => {
  expect(Object.values(problem.presets).map(answer)).toEqual([true, false, false, true]);
  const groups = [0, 0];
  for (const x of problem.defaults.nums.toSorted((a, b) => b - a)) {
    groups[groups[0] <= groups[1] ? 0 : 1] += x;
  }
  expect(groups).toEqual([7, 5]);
});

test('an odd total is false, with no steps', () => {
  expect(record(table.run, problem.presets.odd)).toMatchObject({ answer: false, length: 0 });
});

test.each([
  ['at-most', [1, 3], true],
  ['this-row', [1, 3], true],
  ['always-take', [2, 3, 2, 3, 2], false],
])('%s on %j gives %s, which is wrong', async (id, nums, result) => {
  expect((await slipsOf('partition-equal-subset-sum')).result(id, { nums })).toBe(result);
  expect(answer({ nums })).toBe(!result);
});

test('there are exercises enough for a class, and guessing one answer does not pay', () => {
  const draw = randomLcg(0.4);
  const inputs = range(3000).map(() => practice.candidate(draw));
  expect(new Set(inputs.map(({ nums }) => String(nums))).size).toBeGreaterThan(400);
  expect(Math.abs(mean(inputs, (input) => Number(answer(input))) - 0.5)).toBeLessThan(0.15);
});

test('narrow cells say T and F, and Test me can skip false made from false', () => {
  expect([4, 5].flatMap((width) => [true, false].map((each) => shorten(each, width)))).toEqual([
    'T',
    'F',
    'true',
    'false',
  ]);
  expect(skipRoutine(record(table.run, { nums: [3, 3] }), 2)).toBe(4);
});
