import { amounts } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Staircase, ways } from './recurrence';

export const extras: Extras<Staircase> = {
  probes: [{ n: 8 }, { n: 11 }],
  meanings: (input) => amounts('ways', ways(input), 'n'),
};
