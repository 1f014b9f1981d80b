import { itemsSheet, type Labelled, sweptSheet } from '$lib/families/knapsack';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { itemAt } from './items';
import { type Packing, shapeOf } from './recurrence';

function labelled({ input, t }: Scene<Packing>): Labelled {
  return {
    ...shapeOf(input),
    columnName: 'c',
    listName: 'weights',
    rowNote: (i) => t(i === 0 ? 'row.none' : 'row.item', itemAt(input, i)),
  };
}

export function tableSheet(scene: Scene<Packing>, state: State | undefined): Sheet {
  return itemsSheet(labelled(scene), scene, state);
}

export function memoSheet(scene: Scene<Packing>): Sheet {
  return { ...tableSheet(scene, undefined), strip: undefined };
}

export function sweepSheet(scene: Scene<Packing>, state: State | undefined): Sheet {
  return sweptSheet(labelled(scene), scene, state, 'backward');
}

export function tree({ input: { weights, capacity }, t }: Scene<Packing>): TreeLabels {
  return {
    width: `(${weights.length},${capacity})`.length,
    label: (key) => `(${key.join(',')})`,
    describe: ([i, c]) => t('tree.state', { i, c }),
  };
}
