import { type Domain, listsOf, only, recordsOf, wholes } from '$lib/input/domain';
import type { Bill } from '$lib/families/coins';

const coins = listsOf(wholes([1, 4], [1, 5000]), [1, 3], 300);

export const domain: Domain<Bill> = recordsOf({
  amount: wholes([0, 7], [0, 5000]),
  coins: only(coins, (list) => new Set(list).size === list.length),
});
