import { recurrence } from '$content/unique-paths-ii/recurrence.dp';
import { type Grid, readingOrder, shapeOf } from '$lib/families/grid';
import { TableSolver } from '$lib/recurrence/solver';

/** A 1 is an obstacle, and a 0 is a free square. */
export type Obstacles = { grid: Grid };

/** The paths from the top left to row i, column j. */
export const paths = recurrence<Obstacles, bigint>;

export const table = new TableSolver(paths, ({ grid }) => ({
  size: shapeOf(grid),
  order: readingOrder(grid),
}));
