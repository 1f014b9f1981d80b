import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Houses } from './recurrence';

export const domain: Domain<Houses> = recordsOf({
  nums: listsOf(wholes([0, 2], [0, 400]), [1, 5], 100),
});
