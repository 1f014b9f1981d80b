import { sum } from 'd3';
import { distinct, type Domain, listsOf, only, recordsOf, wholes } from '$lib/input/domain';
import type { Goal } from './recurrence';

const nums = listsOf(wholes([1, 4], [1, 1000]), [1, 3], 200);

/** LeetCode promises that the answer fits in 32 bits. Rounded counts are enough to tell. */
function isSmallEnough({ nums, target }: Goal): boolean {
  const dp = [1];
  for (let t = 1; t <= target; t++) dp.push(sum(nums, (x) => (x <= t ? dp[t - x] : 0)));
  return dp[target] < 2 ** 31;
}

export const domain: Domain<Goal> = only(
  recordsOf({
    nums: distinct(nums),
    target: wholes([1, 7], [1, 1000]),
  }),
  isSmallEnough,
);
