import { paths } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { cheapest, type Costs } from './recurrence';

export const extras: Extras<Costs> = {
  probes: [
    {
      grid: [
        [3, 7, 2, 19],
        [11, 5, 13, 1],
        [4, 17, 6, 8],
      ],
    },
    {
      grid: [
        [2, 9, 4],
        [5, 1, 23],
        [14, 7, 3],
        [6, 12, 10],
      ],
    },
  ],
  meanings: ({ grid }) => paths('cheapest', cheapest, grid),
};
