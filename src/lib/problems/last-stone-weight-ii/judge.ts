import type { Extras } from '$lib/playground/check/judge';
import { knapsacks } from '$lib/playground/meaning/families';
import { reaches } from '../partition-equal-subset-sum/recurrence';
import { type Heap, heaviest } from './recurrence';

export const extras: Extras<Heap> = {
  meanings: (heap) => [
    ...knapsacks('heaviest', heaviest, heap),
    ...knapsacks('reaches', ({ stones }) => reaches({ nums: stones }), heap),
  ],
};
