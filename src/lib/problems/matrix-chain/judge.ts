import { ranges } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Chain, cost } from './recurrence';

export const extras: Extras<Chain> = {
  // Past any 32-bit stand-in for infinity.
  edges: [{ dims: [10_000, 10_000, 10_000, 10_000] }],
  probes: [{ dims: [7, 3, 11, 2, 13, 5, 4] }, { dims: [5, 17, 3, 8, 2, 19] }],
  meanings: ({ dims }) =>
    ranges('cost', cost({ dims }), { name: 'dims', items: dims }, { extra: 1 }),
};
