import { bottomRight, gridSheet, shapeOf } from '$lib/families/grid';
import type { EarlierRows, Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { Costs } from './recurrence';

export const sheet = ({ input, t }: Scene<Costs>): Sheet => gridSheet(input.grid, t);

export function rollingSheet(scene: Scene<Costs>, state: State | undefined): Sheet {
  const { input, moment, t } = scene;
  const n = input.grid[0].length;
  // The row of the table that slot j stands for at this step.
  const rowIn = (j: number): number => Math.max(0, Math.floor((moment.step - 1 - j) / n));
  return {
    columnName: 'j',
    rowLabel: () => 'dp',
    corner: ([j]) => String(input.grid[rowIn(Number(j))][Number(j)]),
    mark: { key: [n - 1], label: t('cell.answer') },
    earlier: faintTable(scene, state),
  };
}

/** The full table, rebuilt from what the row held earlier. */
function faintTable({ input, moment }: Scene<Costs>, [i, j]: State = [-1, -1]): EarlierRows {
  const [m, n] = shapeOf(input.grid);
  const stepOf = (row: number, column: number): number => row * n + column + 1;
  const written = (row: number, column: number): boolean => stepOf(row, column) <= moment.known;
  return {
    count: m,
    focus: Math.max(0, i - 1),
    last: m - 1,
    label: (row) => `i = ${row}`,
    corner: (row, column) => String(input.grid[row][column]),
    value: (row, column) =>
      written(row, column) ? moment.value([column], stepOf(row, column)) : undefined,
    look(row, column) {
      if (row === i && column === j) return 'active';
      if (row === i - 1 && column === j) return 'blue';
      if (row === i && column === j - 1) return 'orange';
      return written(row, column) && !written(row + 1, column) ? 'held' : 'plain';
    },
  };
}

export function tree({ input, t }: Scene<Costs>): TreeLabels {
  return {
    width: `(${bottomRight(input.grid)})`.length,
    label: (key) => `(${key.join(',')})`,
    describe: ([i, j]) => t('tree.place', { i, j }),
  };
}
