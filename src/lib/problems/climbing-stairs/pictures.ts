import { keptOnly } from '$lib/families/two-variables';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { Staircase } from './recurrence';

export function memoSheet({ input: { n }, t }: Scene<Staircase>): Sheet {
  return { columnName: 'i', rowLabel: () => 'memo', mark: { key: [n], label: t('cell.answer') } };
}

export function tableSheet(scene: Scene<Staircase>): Sheet {
  return { ...memoSheet(scene), rowLabel: () => 'dp' };
}

export function rollingSheet(scene: Scene<Staircase>, state: State | undefined): Sheet {
  return keptOnly(tableSheet(scene), state);
}

export function tree({ input: { n }, t }: Scene<Staircase>): TreeLabels {
  return {
    width: `i=${n}`.length,
    label: ([i]) => `i=${i}`,
    describe: ([i]) => t('tree.stair', { i }),
  };
}
