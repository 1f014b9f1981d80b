import { recurrence } from '$content/longest-increasing-subsequence/recurrence.dp';
import type { List } from '$lib/families/ending';
import { rising } from '$lib/recurrence/order';
import { TableSolver } from '$lib/recurrence/solver';

/** The longest increasing subsequence that ends at i. The longest of all may end anywhere. */
export const longest = recurrence<List, number>;

export const table = new TableSolver(longest, ({ nums }) => ({
  size: [nums.length],
  // Each cell is a whole pass of the inner loop, so a long run can pause after any of them.
  order: nums.map((_, i) => rising([i], i)),
}));
