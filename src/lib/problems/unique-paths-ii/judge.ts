import type { Extras } from '$lib/playground/check/judge';
import { paths as gridPaths } from '$lib/playground/meaning/families';
import { type Obstacles, paths } from './recurrence';

export const extras: Extras<Obstacles> = {
  meanings: ({ grid }) => gridPaths(paths, grid),
};
