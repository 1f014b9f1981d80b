import type { Checks } from '$lib/playground/check/judge';
import { meaningsOf, plain } from '$lib/playground/meaning/usual';
import { type Goal, sequences } from './recurrence';

export const checks: Checks<Goal> = {
  meanings: (goal) =>
    meaningsOf('sequences', sequences(goal), [
      [plain('i')],
      [plain('target − i', { target: goal.target })],
    ]),
};
