import { sequences } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Pair, spellings } from './recurrence';

export const extras: Extras<Pair> = {
  probes: [
    { s: [...'babgbagg'], t: [...'bag'] },
    { s: [...'aababcbc'], t: [...'abbc'] },
  ],
  meanings: (pair) => sequences(['spellings'], spellings, pair),
};
