// What the rule builders of the problems in grid.ts have in common. Their sizes are a square's side.
import type { Derivation, Sufficient } from '../builder/derivation';
import { bottomRight, type Grid, pathsFromCorner, readingOrder } from './grid';

type Parts = Derivation<{ grid: Grid }, number>;

export const sides = [4, 10, 100];

export const byPlace: Sufficient = { formula: 'dp[i][j]', cells: (side) => BigInt(side * side) };

export const byPath: Sufficient = {
  formula: 'dp[path]',
  cells: (side) => pathsFromCorner(side, side),
};

export const byRows: Parts['order'][string] = {
  formula: 'for i in 0 … m - 1: for j in 0 … n - 1',
  order: ({ grid }) => readingOrder(grid),
};

export const lastCorner: Parts['answer'][string] = {
  formula: 'dp[m - 1][n - 1]',
  value: ({ grid }, dp) => dp(bottomRight(grid)),
};

export const bottomRow = (grid: Grid, dp: (state: number[]) => number): number[] =>
  grid[0].map((_, j) => dp([grid.length - 1, j]));
