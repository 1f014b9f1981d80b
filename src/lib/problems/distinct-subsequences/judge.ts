import type { Extras } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/families';
import { type Pair, spellings } from './recurrence';

export const extras: Extras<Pair> = {
  illegalPresets: ['empty'],
  // The domain's t is never this long, because a random one could not be spelled.
  extremes: [{ s: [...'a'.repeat(999), 'b'], t: [...'b'.repeat(1000)] }],
  meanings: (pair) => pairs(['spellings'], spellings, pair),
};
