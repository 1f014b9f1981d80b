import type { Extras } from '$lib/playground/check/judge';
import { knapsacks } from '$lib/playground/meaning/families';
import { reaches } from '../partition-equal-subset-sum/recurrence';
import { type Heap, heaviest } from './recurrence';
import { smashesOf } from './smashes';

export const extras: Extras<Heap> = {
  deeds: smashesOf,
  meanings: (heap) => [
    ...knapsacks('heaviest', heaviest, heap),
    ...knapsacks('reaches', ({ stones }) => reaches({ nums: stones }), heap),
  ],
};
