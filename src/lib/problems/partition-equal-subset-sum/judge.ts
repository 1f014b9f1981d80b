import type { Checks } from '$lib/playground/check/judge';
import { knapsacks } from '$lib/playground/meaning/usual';
import { heaviest } from '../last-stone-weight-ii/recurrence';
import { type Numbers, reaches } from './recurrence';

export const checks: Checks<Numbers> = {
  meanings: (input) => [
    ...knapsacks('reaches', reaches, input),
    ...knapsacks('heaviest', ({ nums }) => heaviest({ stones: nums }), input),
  ],
};
