import { range } from 'd3';
import type { List } from '$lib/families/ending';
import { most } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, option, type Option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** The indexes of the numbers that nums[i] may follow. */
export const smallerBefore = (nums: number[], i: number): number[] =>
  range(i).filter((j) => nums[j] < nums[i]);

/** The longest that ends at j, and one more number. */
export const extend = (j: number): Option<number> => option('extend', [[j]], (n) => n + 1);

/** The longest increasing subsequence that ends at i. The longest of all may end anywhere. */
export const longest = ({ nums }: List): Recurrence<number> => ({
  combine: most,
  goals: nums.map((_, i) => [i]),
  at([i]) {
    const smaller = smallerBefore(nums, i);
    return smaller.length === 0 ? base(1) : cases('extend', smaller.map(extend));
  },
});

export const table = new Solver(longest, ({ nums }) => ({
  size: [nums.length],
  // Each cell is a whole pass of the inner loop, so a long run can pause after any of them.
  order: nums.map((_, i) => rising([i], i)),
}));
