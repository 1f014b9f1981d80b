import type { Extras } from '$lib/playground/check/judge';
import { meaningsOf, plain } from '$lib/playground/meaning/families';
import { type Goal, sequences } from './recurrence';

export const extras: Extras<Goal> = {
  meanings: (goal) =>
    meaningsOf('sequences', sequences(goal), [
      [plain('i')],
      [plain('target − i', { target: goal.target })],
    ]),
};
