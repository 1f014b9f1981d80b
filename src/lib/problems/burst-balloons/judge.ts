import { ranges } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Balloons, coins } from './recurrence';

export const extras: Extras<Balloons> = {
  probes: [{ nums: [7, 3, 11, 2, 13, 5] }, { nums: [5, 17, 3, 8, 2] }],
  // Right solutions may drop the zeros first, which moves every range.
  meanings: ({ nums }) =>
    [nums, nums.filter(Boolean)].flatMap((items) =>
      ranges('coins', coins({ nums: items }), { name: 'nums', items }, { past: 2, shortest: 0 }),
    ),
};
