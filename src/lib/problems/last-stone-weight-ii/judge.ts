import { range, sum } from 'd3';
import { knapsacks } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { amount } from '$lib/playground/check/layouts';
import type { Recurrence } from '$lib/recurrence/recurrence';
import { reaches } from '../partition-equal-subset-sum/recurrence';
import { halfOf, type Heap, heaviest } from './recurrence';

/** Which weights a pile can have, up to half. */
const piles = (heap: Heap): Recurrence<boolean> => ({
  ...reaches({ nums: heap.stones }),
  goals: range(halfOf(heap) + 1).map((weight) => [heap.stones.length, weight]),
});

export const extras: Extras<Heap> = {
  probes: [{ stones: [3, 1, 9, 2, 8] }, { stones: [4, 10, 2, 6, 5, 4] }, { stones: [7, 3, 13, 5] }],
  meanings: (heap) => {
    const room = amount('sum', halfOf(heap));
    return [
      ...knapsacks('heaviest', heaviest, heap, room),
      ...knapsacks('reaches', piles, heap, room, {
        answer: (made) => sum(heap.stones) - 2 * made.lastIndexOf(1),
      }),
    ];
  },
};
