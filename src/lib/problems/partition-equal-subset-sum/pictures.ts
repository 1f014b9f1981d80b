import { itemsSheet } from '$lib/families/knapsack';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { knapsackOf, type Numbers } from './recurrence';

export function tableSheet(scene: Scene<Numbers>, state: State | undefined): Sheet {
  const { input, t } = scene;
  const rowNote = (i: number): string =>
    i === 0 ? t('row.none') : t('row.number', { x: input.nums[i - 1] });
  const labelled = { ...knapsackOf(input), columnName: 's', listName: 'nums', rowNote };
  return itemsSheet(labelled, scene, state);
}
