import { sum } from 'd3';
import { slips as written } from '$content/target-sum/slips.dp';
import type { Slip } from '$lib/recurrence/slip';
import { RecursiveSolver } from '$lib/recurrence/solver';
import { goalOf } from './goal';
import type { Puzzle } from './input';
import { forward, ways } from './recurrence';

const keyedOnSum = new RecursiveSolver(ways, () => ({
  name: 'ways',
  memo: { slot: ([, total]) => [total] },
}));

export const slips: Record<string, Slip<Puzzle, bigint>> = {
  ...written<Puzzle, bigint>({
    'used-twice': { kind: 'plan', solvers: { sweep: forward } },
    // An index can go back by one row's length and no further.
    wrapped: { fails: (puzzle) => Math.max(...puzzle.nums) > (goalOf(puzzle) ?? Infinity) + 1 },
  }),
  'no-reduction': {
    kind: 'input',
    input: ({ nums, target }) => ({
      nums,
      target: 2n * (target < 0 ? -target : target) - BigInt(sum(nums)),
    }),
  },
  'keyed-on-sum': { kind: 'plan', solvers: { memo: keyedOnSum }, methods: ['memo'] },
};
