import { amounts } from '$lib/families/meanings';
import type { Extras } from '$lib/playground/check/judge';
import { revenue, type Rod } from './recurrence';


export const extras: Extras<Rod> = {
  probes: [{ prices: [2, 7, 8, 15, 19, 20, 23, 27] }, { prices: [3, 4, 13, 14, 17, 29, 30] }],
  meanings: (rod) => amounts('revenue', revenue(rod), 'length', rod.prices.length),
};
