import { range } from 'd3';
import { most } from '$lib/recurrence/combine';
import type { Order } from '$lib/recurrence/order';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Market = { prices: number[] };

/** The rows: a day ends with no share, or with one. */
export const [CASH, HOLD] = [0, 1];
export const ROW_NAMES = ['CASH', 'HOLD'];

/** Two days back. Nothing can be sold on day 0, so it also stands for the day before it. */
export const twoBack = (i: number): number => Math.max(i - 2, 0);

/** The best balance, sales less purchases, with which day i can end in row s. */
export const best = ({ prices }: Market): Recurrence<number> => ({
  combine: most,
  goals: [[CASH, prices.length - 1]],
  at([s, i]) {
    if (i === 0)
      return s === CASH ? base(0) : cases('first', [option('buy', [], () => 0 - prices[0])]);
    if (s === CASH) {
      return cases('cash', [
        copy('wait', [CASH, i - 1]),
        option('sell', [[HOLD, i - 1]], (balance) => balance + prices[i]),
      ]);
    }
    return cases('hold', [
      copy('wait', [HOLD, i - 1]),
      option('buy', [[CASH, twoBack(i)]], (balance) => balance - prices[i]),
    ]);
  },
});

export function dayByDay({ prices }: Market): Order {
  return range(prices.length).map((i) => ({ first: [CASH, i], stride: [1, 0], length: 2 }));
}

export const table = new Solver(best, (market) => ({
  size: [2, market.prices.length],
  order: dayByDay(market),
}));
