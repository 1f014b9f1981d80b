import type { Extras } from '$lib/playground/check/judge';
import { knapsacks, plain } from '$lib/playground/meaning/families';
import { best, type Packing } from './recurrence';

export const extras: Extras<Packing> = {
  meanings: (input) =>
    knapsacks('best', best, input, [
      [['from', 'i'], plain('capacity − j', { capacity: input.capacity })],
    ]),
};
