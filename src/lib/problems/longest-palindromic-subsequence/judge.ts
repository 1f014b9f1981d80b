import type { Extras } from '$lib/playground/check/judge';
import { ranges } from '$lib/playground/meaning/families';
import { longest, type Word } from './recurrence';

export const extras: Extras<Word> = {
  meanings: ({ s }) => ranges('longest', longest({ s }), { name: 's', items: s }),
};
