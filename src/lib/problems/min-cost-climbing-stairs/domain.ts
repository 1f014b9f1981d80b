import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Stairs } from './recurrence';

// Small inputs have no free stairs, which would hide what a wrong rule paid for.
export const domain: Domain<Stairs> = recordsOf({
  cost: listsOf(wholes([1, 3], [0, 999]), [2, 5], 1000),
});
