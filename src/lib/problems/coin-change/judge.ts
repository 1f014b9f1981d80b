import { cross, range, sum } from 'd3';
import type { Bill } from '$lib/families/coins';
import { type Judge, judgeOf, simplerLists, smallLists } from '$lib/playground/check/judge';
import { problem } from './problem';

const isLegal = (coins: number[]): boolean =>
  !coins.includes(0) && new Set(coins).size === coins.length;

const EDGES: Bill[] = [
  { coins: [2 ** 31 - 1], amount: 2 },
  { coins: [1, 2 ** 31 - 1], amount: 2 },
  { coins: [186, 419, 83, 408], amount: 6249 },
  { coins: [7, 11], amount: 10_000 },
];

function randomBill(draw: () => number, largest: number): Bill {
  const coins = range(1 + draw() * 5).map(() => 1 + Math.floor(draw() * largest));
  return { coins: [...new Set(coins)], amount: Math.floor(draw() * 4 * largest) };
}

export const judge: Judge<Bill> = judgeOf(problem, {
  entry: 'coinChange',
  cases: (draw) => [
    ...cross(range(9), smallLists(3, 4).filter(isLegal), (amount, coins) => ({ coins, amount })),
    ...range(100).map(() => randomBill(draw, 8)),
    ...EDGES,
  ],
  extra: (draw) => randomBill(draw, 300),
  simpler: ({ coins, amount }) => [
    ...[amount >> 1, ...[...coins, 1].map((less) => amount - less)]
      .filter((each) => each >= 0 && each < amount)
      .map((each) => ({ coins, amount: each })),
    // A smaller coin may need the amount to shrink with it.
    ...simplerLists(coins)
      .filter(isLegal)
      .flatMap((list) =>
        [Math.max(0, amount - sum(coins) + sum(list)), amount].map((each) => ({
          coins: list,
          amount: each,
        })),
      ),
  ],
});
