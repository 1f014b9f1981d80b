import type { Checks } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/usual';
import { type Pair, spellings } from './recurrence';

export const checks: Checks<Pair> = {
  illegalPresets: ['empty'],
  // The domain's t is never this long, because a random one could not be spelled.
  extremes: [{ s: [...'a'.repeat(999), 'b'], t: [...'b'.repeat(1000)] }],
  meanings: (pair) => pairs(['spellings'], spellings, pair),
};
