import type { Bill } from '$lib/families/coins';
import { itemsSheet, type Labelled, sweptSheet } from '$lib/families/knapsack';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { knapsackOf } from './recurrence';

const labelled = ({ input, t }: Scene<Bill>): Labelled => ({
  ...knapsackOf(input),
  columnName: 'a',
  listName: 'coins',
  rowNote: (i) => (i === 0 ? t('row.none') : t('row.coin', { coin: input.coins[i - 1] })),
});

export const tableSheet = (scene: Scene<Bill>, state: State | undefined): Sheet =>
  itemsSheet(labelled(scene), scene, state);

export const sweepSheet = (scene: Scene<Bill>, state: State | undefined): Sheet =>
  sweptSheet(labelled(scene), scene, state, 'forward');
