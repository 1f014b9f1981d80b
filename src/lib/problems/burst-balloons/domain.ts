import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Balloons } from './recurrence';

/** Small inputs have no 0, which would hide what a wrong rule pays. */
export const domain: Domain<Balloons> = recordsOf({
  nums: listsOf(wholes([1, 3], [0, 100]), [1, 5], 100),
});
