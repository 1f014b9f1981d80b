import { recurrence } from '$content/minimum-path-sum/recurrence.dp';
import { type Grid, readingOrder, shapeOf } from '$lib/families/grid';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

export type Costs = { grid: Grid };

/** The cheapest path from the top left to row i, column j, with both ends paid for. */
export const cheapest = recurrence<Costs, number>;

export const memo = new RecursiveSolver(cheapest, ({ grid }) => ({
  name: 'cheapest',
  memo: { size: shapeOf(grid) },
}));

export const table = new TableSolver(cheapest, ({ grid }) => ({
  size: shapeOf(grid),
  order: readingOrder(grid),
}));

/** dp[j] holds row i − 1 until it is overwritten with row i. */
export const rolling = new TableSolver(cheapest, ({ grid }) => ({
  size: [grid[0].length],
  order: readingOrder(grid),
  slot: ([, j]) => [j],
}));
