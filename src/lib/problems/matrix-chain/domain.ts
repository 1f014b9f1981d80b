import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Chain } from './recurrence';

export const domain: Domain<Chain> = recordsOf({
  dims: listsOf(wholes([1, 3], [1, 500]), [2, 6], 101),
});
