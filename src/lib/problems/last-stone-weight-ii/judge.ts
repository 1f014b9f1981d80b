import type { Checks } from '$lib/playground/check/judge';
import { knapsacks } from '$lib/playground/meaning/usual';
import { reaches } from '../partition-equal-subset-sum/recurrence';
import { type Heap, heaviest } from './recurrence';
import { smashesOf } from './smashes';

export const checks: Checks<Heap> = {
  deeds: smashesOf,
  meanings: (heap) => [
    ...knapsacks('heaviest', heaviest, heap),
    ...knapsacks('reaches', ({ stones }) => reaches({ nums: stones }), heap),
  ],
};
