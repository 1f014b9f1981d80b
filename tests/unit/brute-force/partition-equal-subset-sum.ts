// Deals the numbers into two groups, once for each bit pattern, and compares them: no half, no table.
import fc from 'fast-check';

export const entry = 'canPartition';

export const inputs = fc.record({
  nums: fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 6 }),
});

export const edges = [[1], [2], [1, 1], [1, 3], [1, 2], [2, 3, 2, 3, 2]].map((nums) => ({ nums }));

const deals = (nums) =>
  Array.from({ length: 2 ** nums.length }, (_, bits) =>
    [0, 1].map((side) => nums.reduce((sum, x, k) => sum + (((bits >> k) & 1) === side ? x : 0), 0)),
  );

export const answer = ({ nums }) => deals(nums).some(([left, right]) => left === right);

export const cell = ({ nums }, [i, s]) => deals(nums.slice(0, i)).some(([left]) => left === s);

const upTo = (n) => [...Array(n + 1).keys()];

export const cellsOf = {
  sum: (n) => upTo(n).flatMap(() => upTo((10 * n) / 2)).length,
  group: (n) => upTo(n).flatMap((i) => deals(Array(i).fill(10))).length,
};
