import type { Extras } from '$lib/playground/check/judge';
import { knapsacks } from '$lib/playground/meaning/families';
import { heaviest } from '../last-stone-weight-ii/recurrence';
import { type Numbers, reaches } from './recurrence';

export const extras: Extras<Numbers> = {
  meanings: (input) => [
    ...knapsacks('reaches', reaches, input),
    ...knapsacks('heaviest', ({ nums }) => heaviest({ stones: nums }), input),
  ],
};
