import type { Checks } from '$lib/playground/check/judge';
import { paths as gridPaths } from '$lib/playground/meaning/usual';
import { type Obstacles, paths } from './recurrence';

export const checks: Checks<Obstacles> = {
  meanings: ({ grid }) => gridPaths(paths, grid),
};
