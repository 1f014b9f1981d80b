import { recurrence as own } from '$content/predict-the-winner/own-total.dp';
import { recurrence } from '$content/predict-the-winner/recurrence.dp';
import { byRows } from '$lib/families/range';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';
import type { Game } from './input';

/** How far ahead the player to move ends up, when nums[i..j] remain. */
export const lead = recurrence<Game, number>;
export const collected = own<Game, number>;

export const square = ({ nums }: Game): number[] => [nums.length, nums.length];

export const search = new RecursiveSolver(lead, () => ({ name: 'lead' }));
export const memo = new RecursiveSolver(lead, (game) => ({
  name: 'lead',
  memo: { size: square(game) },
}));
export const table = new TableSolver(lead, (game) => ({
  size: square(game),
  order: byRows(game.nums.length),
}));
/** dp[j] holds row i + 1 until it is overwritten with row i. */
export const rolling = new TableSolver(lead, ({ nums }) => ({
  size: [nums.length],
  order: byRows(nums.length),
  slot: ([, j]) => [j],
}));
export const ownTotal = new RecursiveSolver(collected, (game) => ({
  name: 'f',
  memo: { size: square(game) },
}));

/** Each call but the last in a game makes two more. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n) - 1n;
}
