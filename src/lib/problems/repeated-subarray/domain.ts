import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Pair } from './recurrence';

const nums = listsOf(wholes([0, 1], [0, 100]), [1, 4], 1000);

export const domain: Domain<Pair> = recordsOf({ nums1: nums, nums2: nums });
