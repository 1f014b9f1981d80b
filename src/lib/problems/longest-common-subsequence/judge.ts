import type { Extras } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/families';
import { common, type Pair } from './recurrence';

export const extras: Extras<Pair> = {
  illegalPresets: ['empty'],
  meanings: (pair) => pairs(['common'], common, pair),
};
