import type { Bill } from '$lib/families/coins';
import type { Checks } from '$lib/playground/check/judge';
import { knapsacks, plain } from '$lib/playground/meaning/usual';
import { ways } from './recurrence';

export const checks: Checks<Bill> = {
  meanings: (bill) =>
    knapsacks('ways', ways, bill, [[['from', 'i'], plain('amount − j', { amount: bill.amount })]]),
};
