import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Heap } from './recurrence';

export const domain: Domain<Heap> = recordsOf({
  stones: listsOf(wholes([1, 4], [1, 100]), [1, 4], 30),
});
