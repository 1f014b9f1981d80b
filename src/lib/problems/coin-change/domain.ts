import type { Bill } from '$lib/families/coins';
import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';

/** LeetCode does not promise that the coins differ. */
export const domain: Domain<Bill> = recordsOf({
  coins: listsOf(wholes([1, 4], [1, 500]), [1, 3], 12),
  amount: wholes([0, 7], [0, 10_000]),
});
