import { expect, test } from 'vitest';
import { answer } from './brute-force/maximum-subarray';
import { slipsOf } from './lessons';

const slips = await slipsOf('maximum-subarray');

test('the examples come to what the prose says', () => {
  expect(answer({ nums: [3, -4, 5, -1, 2, -3] })).toBe(6);
  expect(answer(slips.problem.defaults)).toBe(6);
});

test.each([
  ['any-smaller', [1, 5, 2], 6, 8],
  ['floor-at-zero', [-1], 0, -1],
  ['last-cell', [2, -1], 1, 2],
])('%s on %j gives %i for %i', (id, nums, wrong, right) => {
  expect([slips.result(id, { nums }), answer({ nums })]).toEqual([wrong, right]);
});
