// Problems whose state is a place in a grid, reached from above or from the left.
import { range } from 'd3';
import type { Sheet } from '../figure/sheet/sheet';
import type { Translate } from '../i18n/translate';
import { type Order, rising } from '../recurrence/order';
import type { State } from '../recurrence/recurrence';

export type Grid = number[][];

export const shapeOf = (grid: Grid): number[] => [grid.length, grid[0].length];

export const bottomRight = (grid: Grid): State => [grid.length - 1, grid[0].length - 1];

/** The paths that start at a corner and stop anywhere. There are (m + n choose m) − 1. */
export function pathsFromCorner(m: number, n: number): bigint {
  return range(1, m + 1).reduce((ways, k) => (ways * BigInt(n + k)) / BigInt(k), 1n) - 1n;
}

export const longerSide = ({ grid }: { grid: Grid }): number => Math.max(...shapeOf(grid));

/** A grid of zeros with the same proportions, and this many cells along its longer side. */
export function reshaped(given: { grid: Grid }, size: number): { grid: Grid } {
  const [m, n] = shapeOf(given.grid).map((side) => Math.ceil((side * size) / longerSide(given)));
  return { grid: range(m).map(() => range(n).map(() => 0)) };
}

/** The rows from the top, each from left to right. */
export function readingOrder(grid: Grid): Order {
  return range(grid.length).map((i) => rising([i, 0], grid[0].length - 1));
}

/** The table laid over the grid. Each cell has the grid's own item in its corner, as `show` puts it. */
export function gridSheet(
  grid: Grid,
  t: Translate,
  show: (item: number) => string | undefined = String,
): Sheet {
  return {
    columnName: 'j',
    rowLabel: ([i]) => `i = ${i}`,
    corner: ([i, j]) => show(grid[Number(i)][Number(j)]),
    mark: { key: bottomRight(grid), label: t('cell.answer') },
  };
}
