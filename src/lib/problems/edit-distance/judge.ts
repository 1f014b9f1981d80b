import type { Checks } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/usual';
import { edits, type Pair } from './recurrence';

export const checks: Checks<Pair> = {
  meanings: (pair) => pairs(['edits'], edits, pair),
};
