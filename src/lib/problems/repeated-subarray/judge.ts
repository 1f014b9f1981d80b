import { sequences } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Pair, shared } from './recurrence';

export const extras: Extras<Pair> = {
  probes: [
    { nums1: [1, 2, 3, 2, 1, 2, 4], nums2: [3, 2, 1, 2, 3] },
    { nums1: [2, 1, 1, 3, 2], nums2: [1, 1, 3, 1, 2, 1] },
  ],
  meanings: (pair) => sequences(['ending', 'starting'], shared, pair),
};
