import { keptOnly } from '$lib/families/two-variables';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { Houses } from './recurrence';

/** Each house stands over the cell that decides it. Cell 0 has none. */
export function tableSheet({ input: { nums }, t }: Scene<Houses>, state: State | undefined): Sheet {
  const i = state?.[0] ?? Infinity;
  return {
    columnName: 'i',
    rowLabel: () => 'dp',
    mark: { key: [nums.length], label: t('cell.answer') },
    strip: {
      label: t('strip.money'),
      items: ['', ...nums],
      aligned: true,
      look: (house) => (house === i ? 'active' : house < i ? 'plain' : 'spent'),
    },
  };
}

export function memoSheet(scene: Scene<Houses>, state: State | undefined): Sheet {
  return { ...tableSheet(scene, state), rowLabel: () => 'memo' };
}

export function rollingSheet(scene: Scene<Houses>, state: State | undefined): Sheet {
  return keptOnly(tableSheet(scene, state), state);
}

export function tree({ input: { nums }, t }: Scene<Houses>): TreeLabels {
  return {
    width: `i=${nums.length}`.length,
    label: ([i]) => `i=${i}`,
    describe: ([i]) => t('tree.houses', { i }),
  };
}
