// Problems whose state [i, a] is the first i items and an amount, from 0 up to a limit.
import type { Filling } from '../recurrence/fill';
import { falling, type Order, rising, type Round } from '../recurrence/order';

export interface Knapsack {
  /** How much of the amount each item takes up. */
  sizes: readonly number[];
  /** The last column. Undefined if there is nothing to work out. */
  limit: number | undefined;
}

/** The states that are worked out for item i, which counts from 1. */
export type Pass = (i: number, size: number, limit: number) => Round;

const wholeRow: Pass = (i, _, limit) => rising([i, 0], limit);
/** In one row, each cell then reads a cell that has not met the item. */
export const backward: Pass = (i, size, limit) => falling([i, limit], size);
/** In one row, each cell then reads a cell that may hold the item already. */
export const forward: Pass = (i, size, limit) => rising([i, size], limit);

/** One step for no items and no amount, then a pass for each item. */
function passes({ sizes, limit }: Knapsack, pass: Pass): Order {
  if (limit === undefined) return [];
  return [rising([0, 0], 0), ...sizes.map((size, index) => pass(index + 1, size, limit))];
}

/** Row by row. The top row is made full of `empty`: what an amount is worth with no items. */
export function fullTable<V>(knapsack: Knapsack, empty: V): Filling<V> {
  return {
    size: [knapsack.sizes.length + 1, (knapsack.limit ?? 0) + 1],
    order: passes(knapsack, wholeRow),
    start: ([i]) => (i === 0 ? empty : undefined),
  };
}

/** One row, made full of `empty` and swept once for each item. */
export function oneRow<V>(knapsack: Knapsack, empty: V, pass: Pass): Filling<V> {
  return {
    size: [(knapsack.limit ?? 0) + 1],
    order: passes(knapsack, pass),
    slot: ([, amount]) => [amount],
    start: () => empty,
  };
}
