import { maxIndex } from 'd3';
import { expect, test } from 'vitest';
import { problem } from '$lib/problems/burst-balloons/problem';
import { answer } from './brute-force/burst-balloons';
import { slipsOf } from './lessons';

const slips = await slipsOf('burst-balloons');

function greedy(nums) {
  if (nums.length === 0) return 0;
  const pays = nums.map((each, at) => (nums[at - 1] ?? 1) * each * (nums[at + 1] ?? 1));
  const at = maxIndex(pays);
  return pays[at] + greedy(nums.toSpliced(at, 1));
}

test('the example is as the prose says, and the largest of 5, 9, 5 goes first', () => {
  expect([answer(problem.defaults), greedy(problem.defaults.nums)]).toEqual([227, 105]);
  expect(answer(problem.presets.middle)).toBe(5 * 9 * 5 + answer({ nums: [5, 5] }));
});

test.each([
  ['burst-first', [2, 2], 8, 6],
  ['split-after', [2, 1], 3, 4],
  ['least', [1, 2], 3, 4],
])('%s on %j goes wrong at the last step, and gives %i for %i', (id, nums, wrong, right) => {
  expect(slips.firstDifference(id, { nums }).step).toBe(6);
  expect([slips.result(id, { nums }), answer({ nums })]).toEqual([wrong, right]);
});
