import { least } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Stairs = { cost: number[] };

/** The least that it costs to reach stair i, before paying for it. The top is one past the last. */
export const cheapest = ({ cost }: Stairs): Recurrence<number> => ({
  combine: least,
  goals: [[cost.length]],
  at([i]) {
    if (i < 2) return base(0);
    return cases('choose', [
      option('one', [[i - 1]], (paid) => paid + cost[i - 1]),
      option('two', [[i - 2]], (paid) => paid + cost[i - 2]),
    ]);
  },
});

export const table = new Solver(cheapest, ({ cost }) => ({
  size: [cost.length + 1],
  order: [rising([0], cost.length)],
}));
