import { sum } from 'd3';
import { knapsacks } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { amount } from '$lib/playground/check/layouts';
import { heaviest } from '../last-stone-weight-ii/recurrence';
import { halfOf, type Numbers, reaches } from './recurrence';

export const extras: Extras<Numbers> = {
  probes: [
    { nums: [3, 1, 7, 2, 5, 4] },
    { nums: [4, 9, 2, 6, 5, 4, 4] },
    { nums: [4, 2, 10, 6, 4] },
  ],
  meanings: (input) => {
    const room = amount('sum', halfOf(input));
    return [
      ...knapsacks('reaches', reaches, input, room),
      ...knapsacks('heaviest', ({ nums }) => heaviest({ stones: nums }), input, room, {
        answer: ([pile]) => 2 * pile === sum(input.nums),
      }),
    ];
  },
};
