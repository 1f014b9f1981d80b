import type { Checks } from '$lib/playground/check/judge';
import { knapsacks, plain } from '$lib/playground/meaning/usual';
import { best, type Packing } from './recurrence';

export const checks: Checks<Packing> = {
  meanings: (input) =>
    knapsacks('best', best, input, [
      [['from', 'i'], plain('capacity − j', { capacity: input.capacity })],
    ]),
};
