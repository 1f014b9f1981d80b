// Lists every subsequence by a bit mask, and keeps those that rise.
import fc from 'fast-check';
import { expect } from 'vitest';

export const entry = 'lengthOfLIS';

export const inputs = fc.record({
  nums: fc.array(fc.integer({ min: -4, max: 6 }), { minLength: 1, maxLength: 9 }),
});

export const edges = [
  { nums: [0] },
  { nums: [7, 7, 7] },
  { nums: [1, 2, 1] },
  { nums: [-10_000, 10_000] },
];

const rises = (nums, indexes) =>
  indexes.every((i, k) => k === 0 || (indexes[k - 1] < i && nums[indexes[k - 1]] < nums[i]));

export function everyRising(nums) {
  const masks = Array.from({ length: 2 ** nums.length - 1 }, (_, k) => k + 1);
  return masks
    .map((mask) => [...nums.keys()].filter((i) => mask & (1 << i)))
    .filter((indexes) => rises(nums, indexes));
}

const longestOf = (all) => Math.max(...all.map(({ length }) => length));

export const answer = ({ nums }) => longestOf(everyRising(nums));

export const cell = ({ nums }, [i]) =>
  longestOf(everyRising(nums).filter((indexes) => indexes.at(-1) === i));

export function score({ nums }, moves) {
  const indexes = moves.map(({ state: [i] }) => i).toReversed();
  expect(rises(nums, indexes)).toBe(true);
  return indexes.length;
}

const risingList = (n) => everyRising(Array.from({ length: n }, (_, i) => i));

export const cellsOf = {
  ending: (n) => new Set(risingList(n).map((indexes) => indexes.at(-1))).size,
  kept: (n) => risingList(n).length,
};
