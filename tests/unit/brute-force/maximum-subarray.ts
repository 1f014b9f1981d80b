// Cuts out every subarray, and adds it up.
import { range, sum } from 'd3';
import fc from 'fast-check';

export const entry = 'maxSubArray';

export const inputs = fc.record({
  nums: fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 10 }),
});

export const edges = [[0], [-1], [-3, -1, -2], [2, -2, 2], [-10_000, 10_000]].map((nums) => ({
  nums,
}));

const stretches = (n) => range(n).flatMap((last) => range(last + 1).map((first) => [first, last]));
const largestOf = (nums, all) =>
  Math.max(...all.map(([first, last]) => sum(nums.slice(first, last + 1))));

export const answer = ({ nums }) => largestOf(nums, stretches(nums.length));

export const cell = ({ nums }, [i]) =>
  largestOf(
    nums,
    stretches(nums.length).filter(([, last]) => last === i),
  );

export const cellsOf = {
  ends: (n) => stretches(n).length,
  ending: (n) => new Set(stretches(n).map(([, last]) => last)).size,
};
