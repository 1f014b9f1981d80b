import { sum } from 'd3';
import { byRows } from '$lib/families/range';
import { most } from '$lib/recurrence/combine';
import type { Filling } from '$lib/recurrence/fill';
import { base, cases, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';
import type { Game } from './input';

/** How far ahead the player to move ends up, when nums[i..j] remain. */
export const lead = ({ nums }: Game): Recurrence<number> => ({
  combine: most,
  goals: [[0, nums.length - 1]],
  at: ([i, j]) =>
    i === j
      ? base(nums[i])
      : cases('choose', [
          option('left', [[i + 1, j]], (theirs) => nums[i] - theirs),
          option('right', [[i, j - 1]], (theirs) => nums[j] - theirs),
        ]),
  answer: (result) => result >= 0,
});

/** The most that the player to move can collect, whatever the opponent does. */
export const collected = ({ nums }: Game): Recurrence<number> => ({
  combine: most,
  goals: [[0, nums.length - 1]],
  at: ([i, j]) =>
    j - i < 2
      ? base(Math.max(nums[i], nums[j]))
      : cases('choose', [
          option(
            'left',
            [
              [i + 1, j - 1],
              [i + 2, j],
            ],
            (a, b) => nums[i] + Math.min(a, b),
          ),
          option(
            'right',
            [
              [i + 1, j - 1],
              [i, j - 2],
            ],
            (a, b) => nums[j] + Math.min(a, b),
          ),
        ]),
  answer: (result) => 2 * result >= sum(nums),
});

export const square = ({ nums }: Game): number[] => [nums.length, nums.length];

/** dp[j] holds row i + 1 until it is overwritten with row i. */
export const oneRow = ({ nums }: Game): Filling<number> => ({
  size: [nums.length],
  order: byRows(nums.length),
  slot: ([, j]) => [j],
});

export const search = new Solver(lead, () => ({ name: 'lead' }));
export const memo = new Solver(lead, (game) => ({ name: 'lead', memo: { size: square(game) } }));
export const table = new Solver(lead, (game) => ({
  size: square(game),
  order: byRows(game.nums.length),
}));
export const rolling = new Solver(lead, oneRow);
export const ownTotal = new Solver(collected, (game) => ({
  name: 'f',
  memo: { size: square(game) },
}));

/** Each call but the last in a game makes two more. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n) - 1n;
}
