import { knapsacks } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { amount } from '$lib/playground/check/layouts';
import { best, type Packing } from './recurrence';

export const extras: Extras<Packing> = {
  probes: [
    { weights: [3, 1, 4, 2], values: [7, 2, 13, 5], capacity: 7 },
    { weights: [2, 5, 1, 3, 4], values: [11, 19, 3, 8, 17], capacity: 9 },
  ],
  meanings: (input) => knapsacks('best', best, input, amount('capacity', input.capacity)),
};
