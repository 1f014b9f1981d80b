import type { Checks } from '$lib/playground/check/judge';
import { prefixes } from '$lib/playground/meaning/usual';
import { best, type Houses } from './recurrence';

export const checks: Checks<Houses> = {
  meanings: (input) => prefixes('best', best, input),
};
