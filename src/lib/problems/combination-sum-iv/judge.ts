import { amounts } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { type Goal, sequences } from './recurrence';

export const extras: Extras<Goal> = {
  probes: [
    { nums: [3, 1, 4], target: 9 },
    { nums: [5, 2, 3], target: 11 },
  ],
  meanings: (goal) => amounts('sequences', sequences(goal), 'target'),
};
