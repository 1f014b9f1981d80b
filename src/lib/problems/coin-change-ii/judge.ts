import type { Bill } from '$lib/families/coins';
import { knapsacks } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { amount } from '$lib/playground/check/layouts';
import { ways } from './recurrence';

export const extras: Extras<Bill> = {
  probes: [
    { amount: 9, coins: [3, 1, 4, 2] },
    { amount: 11, coins: [2, 5, 3] },
  ],
  meanings: (bill) => knapsacks('ways', ways, bill, amount('amount', bill.amount)),
};
