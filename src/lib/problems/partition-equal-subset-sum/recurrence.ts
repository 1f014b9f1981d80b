import { sum } from 'd3';
import { recurrence } from '$content/partition-equal-subset-sum/recurrence.dp';
import { fullTable, type Knapsack } from '$lib/families/knapsack';
import { TableSolver } from '$lib/recurrence/solver';

export type Numbers = { nums: number[] };

export const isEven = ({ nums }: Numbers): boolean => sum(nums) % 2 === 0;
export const halfOf = ({ nums }: Numbers): number => Math.floor(sum(nums) / 2);

/** Whether some of the first i numbers add up to exactly s. */
export const reaches = recurrence<Numbers, boolean>;

export const knapsackOf = (input: Numbers): Knapsack => ({
  sizes: input.nums,
  limit: halfOf(input),
});

export const table = new TableSolver(reaches, (input) => {
  // An odd total takes no steps. It keeps its size, because a learner's rule does fill that table.
  const filling = fullTable(knapsackOf(input), false);
  return isEven(input) ? filling : { ...filling, order: [] };
});
