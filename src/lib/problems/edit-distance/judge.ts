import type { Extras } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/families';
import { edits, type Pair } from './recurrence';

export const extras: Extras<Pair> = {
  meanings: (pair) => pairs(['edits'], edits, pair),
};
