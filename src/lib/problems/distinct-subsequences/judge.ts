import type { Extras } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/families';
import { type Pair, spellings } from './recurrence';

export const extras: Extras<Pair> = {
  illegalPresets: ['empty'],
  meanings: (pair) => pairs(['spellings'], spellings, pair),
};
