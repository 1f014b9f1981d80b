import { range } from 'd3';
import { most } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, option, type Option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** A piece of length k sells for prices[k − 1]. The rod is as long as the list. */
export type Rod = { prices: number[] };

/** The lengths that a piece of a rod of j can have. The last is the whole rod. */
export const lengths = (j: number): number[] => range(1, j + 1);

/** A piece of k is sold, and the rest earns all that it can. */
const sell = ({ prices }: Rod, k: number, j: number): Option<number> => ({
  ...option<number>('piece', [[j - k]], (rest) => prices[k - 1] + rest),
  item: k,
});

/** The most that a rod of length j can earn. */
export const revenue = (rod: Rod): Recurrence<number> => ({
  combine: most,
  goals: [[rod.prices.length]],
  at: ([j]) =>
    j === 0
      ? base(0)
      : cases(
          'choose',
          lengths(j).map((k) => sell(rod, k, j)),
        ),
});

export const table = new Solver(revenue, ({ prices }) => ({
  size: [prices.length + 1],
  order: [rising([0], prices.length)],
}));
