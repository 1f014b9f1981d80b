import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Rod } from './recurrence';

export const domain: Domain<Rod> = recordsOf({
  prices: listsOf(wholes([0, 4], [0, 1000]), [1, 4], 500),
});
