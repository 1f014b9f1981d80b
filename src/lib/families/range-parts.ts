// What the rule builders of problems on ranges have in common.
import { range } from 'd3';
import type { Derivation } from '../builder/derivation';
import { falling, type Order, rising } from '../recurrence/order';
import { diagonal } from './range';

export const countRanges = (n: number): bigint => BigInt((n * (n + 1)) / 2);

/** Four ways through the triangle for n items. The base cases, where j − i is `least`, come first. */
export function rangeOrders<I>(
  lengthOf: (input: I) => number,
  least: number = 0,
): Record<'top' | 'bottom' | 'leftward' | 'length', Derivation<I>['order'][string]> {
  const next = least + 1;
  const rows = (n: number): number[] => range(n - next);
  const rightward = (n: number): Order => rows(n).map((i) => rising([i, i + next], n - 1));
  const leftward = (n: number): Order => rows(n).map((i) => falling([i, n - 1], i + next));
  const afterBases =
    (rest: (n: number) => Order) =>
    (input: I): Order => [diagonal(lengthOf(input), least), ...rest(lengthOf(input))];

  return {
    top: {
      formula: `for i in 0 … n-1, j in i+${next} … n-1`,
      flawed: true,
      order: afterBases(rightward),
    },
    bottom: {
      formula: `for i in n-1 … 0, j in i+${next} … n-1`,
      order: afterBases((n) => rightward(n).toReversed()),
    },
    leftward: {
      formula: `for i in n-1 … 0, j in n-1 … i+${next}`,
      flawed: true,
      order: afterBases((n) => leftward(n).toReversed()),
    },
    length: {
      formula: `for gap in ${next} … n-1, each j - i == gap`,
      order: afterBases((n) => range(next, n).map((gap) => diagonal(n, gap))),
    },
  };
}
