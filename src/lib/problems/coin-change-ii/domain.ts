import type { Bill } from '$lib/families/coins';
import { distinct, type Domain, listsOf, only, recordsOf, wholes } from '$lib/input/domain';

/** LeetCode promises that the answer fits in 32 bits. Rounded counts are enough to tell. */
function fitsAnInt({ amount, coins }: Bill): boolean {
  const ways = new Float64Array(amount + 1).fill(1, 0, 1);
  for (const coin of coins) for (let a = coin; a <= amount; a++) ways[a] += ways[a - coin];
  return ways[amount] < 2 ** 31;
}

export const domain: Domain<Bill> = only(
  recordsOf({
    amount: wholes([0, 7], [0, 5000]),
    coins: distinct(listsOf(wholes([1, 4], [1, 5000]), [1, 3], 300)),
  }),
  fitsAnInt,
);
