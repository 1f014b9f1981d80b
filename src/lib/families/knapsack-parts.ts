// The orders that a rule builder offers for a knapsack's table. They are apart so that a page can fetch them later.
import { range } from 'd3';
import type { Derivation } from '../derive/derivation';
import { falling, rising } from '../recurrence/order';
import type { Knapsack } from './knapsack';

/** `column` and `last` are what the formulas call the amount and its limit. */
export function knapsackOrders<I>(
  knapsackOf: (input: I) => Knapsack,
  column: string,
  last: string,
): Derivation<I>['order'] {
  const rows = (input: I): number[] => range(knapsackOf(input).sizes.length + 1);
  const limit = (input: I): number => knapsackOf(input).limit ?? 0;
  return {
    up: {
      formula: `for i in n … 0, for ${column} in 0 … ${last}`,
      flawed: true,
      order: (input) =>
        rows(input)
          .toReversed()
          .map((i) => rising([i, 0], limit(input))),
    },
    rightward: {
      formula: `for i in 0 … n, for ${column} in 0 … ${last}`,
      order: (input) => rows(input).map((i) => rising([i, 0], limit(input))),
    },
    leftward: {
      formula: `for i in 0 … n, for ${column} in ${last} … 0`,
      order: (input) => rows(input).map((i) => falling([i, limit(input)], 0)),
    },
  };
}
