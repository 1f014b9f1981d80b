import { sum } from 'd3';
import { fullTable, type Knapsack } from '$lib/families/knapsack';
import { any } from '$lib/recurrence/combine';
import { base, cases, copy, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Numbers = { nums: number[] };

export const isEven = ({ nums }: Numbers): boolean => sum(nums) % 2 === 0;
export const halfOf = ({ nums }: Numbers): number => Math.floor(sum(nums) / 2);

/** Whether some of the first i numbers add up to exactly s. An odd total needs no working out. */
export const reaches = ({ nums }: Numbers): Recurrence<boolean> => ({
  combine: any,
  goals: isEven({ nums }) ? [[nums.length, halfOf({ nums })]] : [],
  at([i, s]) {
    if (i === 0) return base(s === 0);
    const x = nums[i - 1];
    const leave = copy<boolean>('leave', [i - 1, s]);
    if (x > s) return cases('large', [leave]);
    return cases('choose', [leave, copy('take', [i - 1, s - x])]);
  },
});

export const knapsackOf = (input: Numbers): Knapsack => ({
  sizes: input.nums,
  limit: halfOf(input),
});

export const table = new Solver(reaches, (input) => {
  // An odd total takes no steps. It keeps its size, because a learner's rule does fill that table.
  const filling = fullTable(knapsackOf(input), false);
  return isEven(input) ? filling : { ...filling, order: [] };
});
