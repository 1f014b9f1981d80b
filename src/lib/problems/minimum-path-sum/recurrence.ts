import { bottomRight, type Grid, readingOrder, shapeOf } from '$lib/families/grid';
import { least } from '$lib/recurrence/combine';
import { base, cases, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Costs = { grid: Grid };

/** The cheapest path from the top left to row i, column j, with both ends paid for. */
export const cheapest = ({ grid }: Costs): Recurrence<number> => ({
  combine: least,
  goals: [bottomRight(grid)],
  at([i, j]) {
    if (i === 0 && j === 0) return base(grid[0][0]);
    const above = option<number>('above', [[i - 1, j]], (before) => before + grid[i][j]);
    const left = option<number>('left', [[i, j - 1]], (before) => before + grid[i][j]);
    if (i === 0) return cases('top', [left]);
    if (j === 0) return cases('side', [above]);
    return cases('choose', [above, left]);
  },
});

export const memo = new Solver(cheapest, ({ grid }) => ({
  name: 'cheapest',
  memo: { size: shapeOf(grid) },
}));

export const table = new Solver(cheapest, ({ grid }) => ({
  size: shapeOf(grid),
  order: readingOrder(grid),
}));

/** dp[j] holds row i − 1 until it is overwritten with row i. */
export const rolling = new Solver(cheapest, ({ grid }) => ({
  size: [grid[0].length],
  order: readingOrder(grid),
  slot: ([, j]) => [j],
}));
