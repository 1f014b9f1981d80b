import { sum } from 'd3';
import { itemsSheet, type Labelled, rowSheet as bareRow, sweptSheet } from '$lib/families/knapsack';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import { exact } from '$lib/i18n/numbers';
import type { State } from '$lib/recurrence/recurrence';
import type { Puzzle } from './input';
import { knapsackOf } from './recurrence';

function labelled({ input, t }: Scene<Puzzle>): Labelled {
  return {
    ...knapsackOf(input),
    columnName: 's',
    listName: 'nums',
    rowNote: (used) => (used === 0 ? t('row.none') : t('row.after', { x: input.nums[used - 1] })),
  };
}

export function memoSheet({ t }: Scene<Puzzle>): Sheet {
  return {
    columnName: 'cur',
    rowLabel: ([i]) => `i = ${i}`,
    mark: { key: [0, 0], label: t('cell.answer') },
  };
}

export function tableSheet(scene: Scene<Puzzle>, state: State | undefined): Sheet {
  return itemsSheet(labelled(scene), scene, state);
}

export function rowSheet(scene: Scene<Puzzle>, state: State | undefined): Sheet {
  return bareRow(labelled(scene), scene, state);
}

export function sweepSheet(scene: Scene<Puzzle>, state: State | undefined): Sheet {
  return sweptSheet(labelled(scene), scene, state, 'backward');
}

export function tree({ input: { nums, target }, t }: Scene<Puzzle>): TreeLabels {
  return {
    width: exact(-sum(nums)).length,
    label: (key) => exact(key[1]),
    describe: ([i, total]) => t('tree.state', { i, sum: total }),
    found: ([i, total]) => i === nums.length && BigInt(total) === target,
    level: (depth) => (depth === 0 ? '' : `±${nums[depth - 1]}`),
  };
}
