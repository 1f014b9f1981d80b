import { rowSheet, type SheetOf } from '$lib/families/pictures';
import type { Tone } from '$lib/figure/tone';
import type { Stairs } from './recurrence';

/** By how far below the current stair it is. */
const PAID: Partial<Record<number, Tone>> = { 1: 'blue', 2: 'orange' };

/** Each stair's cost stands over its cell. The top has none. */
export const tableSheet: SheetOf<Stairs> = ({ input: { cost }, t }, state) => {
  const i = state?.[0] ?? 0;
  return {
    ...rowSheet('i', cost.length, t),
    strip: {
      label: 'cost',
      items: [...cost, ''],
      aligned: true,
      look: (stair) => (i >= 2 && PAID[i - stair]) || 'plain',
    },
  };
};
