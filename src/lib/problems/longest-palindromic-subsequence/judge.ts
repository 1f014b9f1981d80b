import type { Checks } from '$lib/playground/check/judge';
import { ranges } from '$lib/playground/meaning/usual';
import { longest, type Word } from './recurrence';

export const checks: Checks<Word> = {
  meanings: ({ s }) => ranges('longest', longest({ s }), { name: 's', items: s }),
};
