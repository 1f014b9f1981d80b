import { paths as gridPaths } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Obstacles, paths } from './recurrence';

export const extras: Extras<Obstacles> = {
  probes: [
    {
      grid: [
        [0, 0, 0, 1, 0],
        [0, 0, 0, 0, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 0, 0, 0],
      ],
    },
    {
      grid: [
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [0, 0, 1, 0],
        [1, 0, 0, 0],
        [0, 0, 0, 0],
      ],
    },
  ],
  meanings: ({ grid }) => gridPaths('paths', paths, grid),
};
