import { itemsSheet, type Labelled, sweptSheet } from '$lib/families/knapsack';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { type Item, itemAt } from './items';
import { type Packing, shapeOf } from './recurrence';

/** The most characters that a phone has room for beside a row. */
const LONGEST_NOTE = 8;

/** The item's weight and, if there is room, its value. */
function noteOf({ w, v }: Item): string {
  const both = `w${w} v${v}`;
  return both.length <= LONGEST_NOTE ? both : `w${w}`;
}

function labelled({ input, t }: Scene<Packing>): Labelled {
  return {
    ...shapeOf(input),
    columnName: 'c',
    listName: 'weights',
    rowNote: (i) => (i === 0 ? t('row.none') : noteOf(itemAt(input, i))),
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
