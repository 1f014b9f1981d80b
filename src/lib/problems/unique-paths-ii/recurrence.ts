import { bottomRight, type Grid, readingOrder, shapeOf } from '$lib/families/grid';
import { total } from '$lib/recurrence/combine';
import {
  base,
  cases,
  copy,
  type Recurrence,
  type Rule,
  type State,
} from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** A 1 is an obstacle, and a 0 is a free square. */
export type Obstacles = { grid: Grid };

/** The rule for a free square. */
export function waysInto([i, j]: State): Rule<bigint> {
  if (i === 0 && j === 0) return base(1n);
  const above = copy<bigint>('above', [i - 1, j]);
  const left = copy<bigint>('left', [i, j - 1]);
  if (i === 0) return cases('top', [left]);
  if (j === 0) return cases('side', [above]);
  return cases('both', [above, left]);
}

/** The paths from the top left to row i, column j. An obstacle has no way in, so it holds 0. */
export const paths = ({ grid }: Obstacles): Recurrence<bigint> => ({
  combine: total,
  goals: [bottomRight(grid)],
  at: ([i, j]) => (grid[i][j] === 1 ? cases('blocked', []) : waysInto([i, j])),
});

export const table = new Solver(paths, ({ grid }) => ({
  size: shapeOf(grid),
  order: readingOrder(grid),
}));
