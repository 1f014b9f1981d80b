import type { List } from '$lib/families/ending';
import { most } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** The largest sum of a subarray that ends at i. The largest of all may end anywhere. */
export const largest = ({ nums }: List): Recurrence<number> => ({
  combine: most,
  goals: nums.map((_, i) => [i]),
  at([i]) {
    if (i === 0) return base(nums[0]);
    return cases('choose', [
      option<number>('extend', [[i - 1]], (before) => before + nums[i]),
      option<number>('restart', [], () => nums[i]),
    ]);
  },
});

export const table = new Solver(largest, ({ nums }) => ({
  size: [nums.length],
  order: [rising([0], nums.length - 1)],
}));
