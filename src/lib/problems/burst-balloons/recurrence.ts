import { recurrence } from '$content/burst-balloons/recurrence.dp';
import { byLength } from '$lib/families/range';
import { TableSolver } from '$lib/recurrence/solver';

export type Balloons = { nums: number[] };

/** The row with a 1 at each end, which is never burst. */
export const padded = ({ nums }: Balloons): number[] => [1, ...nums, 1];

/** The most coins from the balloons strictly between i and j, while those two still stand. */
export const coins = recurrence<Balloons, number>;

export const table = new TableSolver(coins, ({ nums }) => ({
  size: [nums.length + 1, nums.length + 2],
  order: byLength(nums.length + 2).slice(1),
}));
