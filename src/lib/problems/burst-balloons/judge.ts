import type { Checks } from '$lib/playground/check/judge';
import { ranges } from '$lib/playground/meaning/usual';
import { type Balloons, coins } from './recurrence';

/** A row with a 1 added at each end names a range by its two neighbours. */
const PADDED = [['i', 'j − 2']];

export const checks: Checks<Balloons> = {
  meanings: ({ nums }) =>
    ranges(
      'coins',
      coins({ nums }),
      { name: 'nums', items: nums },
      { past: 2, shortest: 0, more: PADDED },
    ),
};
