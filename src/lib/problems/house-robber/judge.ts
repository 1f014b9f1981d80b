import type { Extras } from '$lib/playground/check/judge';
import { prefixes } from '$lib/playground/meaning/families';
import { best, type Houses } from './recurrence';

export const extras: Extras<Houses> = {
  meanings: (input) => prefixes('best', best, input),
};
