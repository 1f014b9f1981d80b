// Writes out every stretch of each list and compares the two sets: nothing is extended, no table.
import { range } from 'd3';
import fc from 'fast-check';
import { prefixPairs } from '../prefix-cells';

export const entry = 'findLength';

const nums = fc.array(fc.nat(2), { minLength: 1, maxLength: 7 });
export const inputs = fc.record({ nums1: nums, nums2: nums });

export const edges = [
  { nums1: [1], nums2: [2] },
  { nums1: [1, 11], nums2: [11, 1] },
  { nums1: [0, 0, 0], nums2: [0, 0, 0] },
];

const endings = (list) => range(list.length + 1).map((from) => list.slice(from));
const stretches = (list) => range(list.length + 1).flatMap((to) => endings(list.slice(0, to)));

function longestInBoth(some, others) {
  const known = new Set(others.map(String));
  return Math.max(...some.filter((each) => known.has(String(each))).map(({ length }) => length));
}

export const answer = ({ nums1, nums2 }) => longestInBoth(stretches(nums1), stretches(nums2));

export const cell = ({ nums1, nums2 }, [i, j]) =>
  longestInBoth(endings(nums1.slice(0, i)), endings(nums2.slice(0, j)));

export const cellsOf = {
  ending: (length) => prefixPairs(length).length,
  lengths: (length) => prefixPairs(length).flatMap(([i, j]) => range(Math.min(i, j) + 1)).length,
};
