import { recurrence } from '$content/maximum-subarray/recurrence.dp';
import type { List } from '$lib/families/ending';
import { rowUpTo } from '$lib/families/row';
import { TableSolver } from '$lib/recurrence/solver';

/** The largest sum of a subarray that ends at i. The largest of all may end anywhere. */
export const largest = recurrence<List, number>;

export const table = new TableSolver(largest, ({ nums }) => rowUpTo(nums.length - 1));
