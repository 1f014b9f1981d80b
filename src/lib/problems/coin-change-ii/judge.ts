import type { Bill } from '$lib/families/coins';
import type { Extras } from '$lib/playground/check/judge';
import { knapsacks, plain } from '$lib/playground/meaning/families';
import { ways } from './recurrence';

export const extras: Extras<Bill> = {
  meanings: (bill) =>
    knapsacks('ways', ways, bill, [[['from', 'i'], plain('amount − j', { amount: bill.amount })]]),
};
