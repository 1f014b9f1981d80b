import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Market } from './recurrence';

// Small inputs have no free shares, which would hide what a wrong rule paid.
export const domain: Domain<Market> = recordsOf({
  prices: listsOf(wholes([1, 3], [0, 1000]), [1, 5], 5000),
});
