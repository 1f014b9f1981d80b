import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { Tone } from '$lib/figure/tone';
import type { State } from '$lib/recurrence/recurrence';
import type { Stairs } from './recurrence';

/** By how far below the current stair it is. */
const PAID: Partial<Record<number, Tone>> = { 1: 'blue', 2: 'orange' };

/** Each stair's cost stands over its cell. The top has none. */
export function tableSheet({ input: { cost }, t }: Scene<Stairs>, state: State | undefined): Sheet {
  const i = state?.[0] ?? 0;
  return {
    columnName: 'i',
    rowLabel: () => 'dp',
    mark: { key: [cost.length], label: t('cell.answer') },
    strip: {
      label: 'cost',
      items: [...cost, ''],
      aligned: true,
      look: (stair) => (i >= 2 && PAID[i - stair]) || 'plain',
    },
  };
}
