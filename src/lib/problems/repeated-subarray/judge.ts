import type { Checks } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/usual';
import { type Pair, shared } from './recurrence';

export const checks: Checks<Pair> = {
  meanings: (pair) => pairs(['ending', 'starting'], shared, pair),
};
