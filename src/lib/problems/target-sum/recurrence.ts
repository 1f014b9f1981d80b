import { recurrence } from '$content/target-sum/recurrence.dp';
import { recurrence as bySigns } from '$content/target-sum/signs.dp';
import {
  backward,
  forward as leftToRight,
  fullTable,
  type Knapsack,
  oneRow,
} from '$lib/families/knapsack';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';
import { goalOf } from './goal';
import type { Puzzle } from './input';

export const ways = bySigns<Puzzle, bigint>;

/** The subsets of the first i numbers that add up to s. */
export const subsets = recurrence<Puzzle, bigint>;

export const knapsackOf = (puzzle: Puzzle): Knapsack => ({
  sizes: puzzle.nums,
  limit: goalOf(puzzle),
});

export const search = new RecursiveSolver(ways, () => ({ name: 'ways' }));
export const memo = new RecursiveSolver(ways, () => ({ name: 'ways', memo: {} }));
export const table = new TableSolver(subsets, (puzzle) => fullTable(knapsackOf(puzzle), 0n));
export const sweep = new TableSolver(subsets, (puzzle) => oneRow(knapsackOf(puzzle), 0n, backward));
/** Wrong: by the time it is read, dp[s − x] may have used x already. */
export const forward = new TableSolver(subsets, (puzzle) =>
  oneRow(knapsackOf(puzzle), 0n, leftToRight),
);

/** Each call makes two more until every number has a sign. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n + 1) - 1n;
}
