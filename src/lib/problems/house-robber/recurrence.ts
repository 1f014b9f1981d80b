import { recurrence } from '$content/house-robber/recurrence.dp';
import { rowUpTo } from '$lib/families/row';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

export type Houses = { nums: number[] };

/** The most money from the first i houses. They count from 1, so house i holds nums[i − 1]. */
export const best = recurrence<Houses, number>;

export const memo = new RecursiveSolver(best, ({ nums }) => ({
  name: 'best',
  memo: { size: [nums.length + 1] },
}));
export const table = new TableSolver(best, ({ nums }) => rowUpTo(nums.length));
