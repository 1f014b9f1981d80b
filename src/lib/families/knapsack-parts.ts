// A rule builder's question about the order, for a table in which each row reads only the row above.
import type { Derivation } from '../builder/derivation';
import type { Knapsack } from './knapsack';
import { byRows, byRowsFromBottom, byRowsFromRight } from './knapsack-orders';

/** `column` and `last` are what the formulas call the amount and its limit. */
export function rowOrders<I>(
  knapsackOf: (input: I) => Knapsack,
  column: string,
  last: string,
): Derivation<I>['order'] {
  return {
    up: {
      formula: `for i in n … 0, ${column} in 0 … ${last}`,
      flawed: true,
      order: (input) => byRowsFromBottom(knapsackOf(input)),
    },
    rightward: {
      formula: `for i in 0 … n, ${column} in 0 … ${last}`,
      order: (input) => byRows(knapsackOf(input)),
    },
    leftward: {
      formula: `for i in 0 … n, ${column} in ${last} … 0`,
      order: (input) => byRowsFromRight(knapsackOf(input)),
    },
  };
}
