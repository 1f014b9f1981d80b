import { sequences } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { common, type Pair } from './recurrence';

export const extras: Extras<Pair> = {
  probes: [
    { text1: [...'abcbdab'], text2: [...'bdcab'] },
    { text1: [...'cabd'], text2: [...'acbbda'] },
  ],
  meanings: (pair) => sequences(['common'], common, pair),
};
