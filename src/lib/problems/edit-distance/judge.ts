import { sequences } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { edits, type Pair } from './recurrence';

export const extras: Extras<Pair> = {
  probes: [
    { word1: [...'abcbdab'], word2: [...'bdcaa'] },
    { word1: [...'cabd'], word2: [...'acbbda'] },
  ],
  meanings: (pair) => sequences(['edits'], edits, pair),
};
