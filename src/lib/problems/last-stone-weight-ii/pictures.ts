import { knapsackSheets } from '$lib/families/knapsack';
import type { SheetOf } from '$lib/families/pictures';
import { halfOf, type Heap, knapsackOf } from './recurrence';

const sheets = knapsackSheets<Heap>(({ input, t }) => ({
  ...knapsackOf(input),
  columnName: 'c',
  listName: 'stones',
  rowNote: (i) => (i === 0 ? t('row.none') : `x = ${input.stones[i - 1]}`),
}));

export const tableSheet: SheetOf<Heap> = (scene, state) => ({
  ...sheets.tableSheet(scene, state),
  // The last cell is not yet the answer.
  mark: { key: [scene.input.stones.length, halfOf(scene.input)], label: scene.t('cell.pile') },
});
