import { sequences } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { best, type Houses } from './recurrence';

export const extras: Extras<Houses> = {
  probes: [{ nums: [7, 3, 2, 19, 5, 11, 31, 4, 13] }, { nums: [5, 17, 29, 2, 3, 23, 7, 41] }],
  meanings: (input) => sequences(['best'], best, input),
};
