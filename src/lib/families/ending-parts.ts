// What the rule builders of the problems in ending.ts have in common.
import { max } from 'd3';
import type { Derivation, Forgetful } from '../builder/derivation';
import { answerOf } from '../recurrence/evaluate';
import { rising } from '../recurrence/order';
import type { Recurrence } from '../recurrence/recurrence';
import type { List } from './ending';

type Parts = Derivation<List, number>;

/** The best so far, wherever it ends. It cannot tell two openings apart when `next` comes. */
export function bestOfPrefix(
  recurrence: (input: List) => Recurrence<number>,
  openings: [number[], number[]],
  next: number,
): Forgetful<List> {
  const [a, b] = openings.map((opening) => ({
    input: { nums: [...opening, next] },
    facts: { opening: opening.join(', ').replaceAll('-', '−'), next },
  }));
  return {
    formula: 'dp[i]',
    situations: [a, b],
    keeps: ({ input: { nums } }) => [
      nums.slice(0, -1).map((_, i) => answerOf(recurrence({ nums: nums.slice(0, i + 1) }))),
      nums.at(-1),
    ],
  };
}

export const rightwards: Parts['order'][string] = {
  formula: 'for i in 0 … n - 1',
  order: ({ nums }) => [rising([0], nums.length - 1)],
};

export const lastCell: Parts['answer'][string] = {
  formula: 'dp[n - 1]',
  flawed: true,
  value: ({ nums }, dp) => dp([nums.length - 1]),
};

export const largestCell: Parts['answer'][string] = {
  formula: 'max(dp)',
  value: ({ nums }, dp) => max(nums, (_, i) => dp([i])) as number,
};
