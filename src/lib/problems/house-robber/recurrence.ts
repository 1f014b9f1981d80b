import { most } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Houses = { nums: number[] };

/** The most money from the first i houses. They count from 1, so house i holds nums[i − 1]. */
export const best = ({ nums }: Houses): Recurrence<number> => ({
  combine: most,
  goals: [[nums.length]],
  at([i]) {
    if (i === 0) return base(0);
    if (i === 1) return cases('first', [option('take', [], () => nums[0])]);
    return cases('choose', [
      copy('leave', [i - 1]),
      option('take', [[i - 2]], (rest) => rest + nums[i - 1]),
    ]);
  },
});

export const memo = new Solver(best, ({ nums }) => ({
  name: 'best',
  memo: { size: [nums.length + 1] },
}));
export const table = new Solver(best, ({ nums }) => ({
  size: [nums.length + 1],
  order: [rising([0], nums.length)],
}));
