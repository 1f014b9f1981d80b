import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Numbers } from './recurrence';

export const domain: Domain<Numbers> = recordsOf({
  nums: listsOf(wholes([1, 4], [1, 100]), [1, 5], 200),
});
