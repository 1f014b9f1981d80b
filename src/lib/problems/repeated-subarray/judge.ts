import type { Extras } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/families';
import { type Pair, shared } from './recurrence';

export const extras: Extras<Pair> = {
  meanings: (pair) => pairs(['ending', 'starting'], shared, pair),
};
