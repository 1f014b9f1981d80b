import type { List } from '$lib/families/ending';
import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';

export const domain: Domain<List> = recordsOf({
  nums: listsOf(wholes([0, 3], [-10_000, 10_000]), [1, 5], 1000),
});
