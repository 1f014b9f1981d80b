import type { Bill } from '$lib/families/coins';
import { type Domain, listsOf, only, recordsOf, wholes } from '$lib/input/domain';

const coins = listsOf(wholes([1, 4], [1, 500]), [1, 3], 12);

export const domain: Domain<Bill> = recordsOf({
  coins: only(coins, (list) => new Set(list).size === list.length),
  amount: wholes([0, 7], [0, 10_000]),
});
