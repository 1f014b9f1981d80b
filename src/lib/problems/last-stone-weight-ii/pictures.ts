import { itemsSheet, type Labelled } from '$lib/families/knapsack';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { halfOf, type Heap, knapsackOf } from './recurrence';

export function tableSheet(scene: Scene<Heap>, state: State | undefined): Sheet {
  const { input, t } = scene;
  const labelled: Labelled = {
    ...knapsackOf(input),
    columnName: 'c',
    listName: 'stones',
    rowNote: (i) => (i === 0 ? t('row.none') : `x = ${input.stones[i - 1]}`),
  };
  // The last cell is not yet the answer.
  const mark = { key: [input.stones.length, halfOf(input)], label: t('cell.pile') };
  return { ...itemsSheet(labelled, scene, state), mark };
}
