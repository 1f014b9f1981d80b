import type { Checks } from '$lib/playground/check/judge';
import { pairs } from '$lib/playground/meaning/usual';
import { common, type Pair } from './recurrence';

export const checks: Checks<Pair> = {
  illegalPresets: ['empty'],
  meanings: (pair) => pairs(['common'], common, pair),
};
