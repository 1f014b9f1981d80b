import { range, sum } from 'd3';
import { base, cases, copy } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { goalOf } from './goal';
import type { Puzzle } from './input';
import { forward } from './recurrence';

/** A slip that works out a count from the subsets without x and those with it. */
function adding(
  value: (skip: bigint, take: bigint, x: number, s: number) => bigint,
): Slip<Puzzle, bigint> {
  return {
    rule: (right, [i, s], { nums }) =>
      right.place === 'add'
        ? reworked(right, (skip, take) => value(skip, take, nums[i - 1], s))
        : undefined,
  };
}

export const slips: Record<string, Slip<Puzzle, bigint>> = {
  'max-for-sum': adding((skip, take) => (skip > take ? skip : take)),
  'or-for-sum': {
    rule: (right, [i]) =>
      i > 0 ? reworked(right, (...counts) => BigInt(counts.some(Boolean))) : undefined,
  },
  overwrote: adding((_, take) => take),
  'left-out': adding((skip) => skip),
  'used-twice': {
    rule(right, [i, s], { nums }) {
      const x = nums[i - 1];
      if (right.place !== 'add' || x === 0) return undefined;
      const takes = range(s - x, -1, -x).map((rest) => copy<bigint>('take', [i - 1, rest]));
      return cases('add', [right.options[0], ...takes]);
    },
    plans: { sweep: forward.plan },
  },
  'one-more': adding((skip) => skip + 1n),
  'added-number': adding((_, take, x) => take + BigInt(x)),
  'zero-once': {
    rule: (right, [i], { nums }) =>
      nums[i - 1] === 0 ? reworked(right, (skip) => skip) : undefined,
  },
  wrapped: {
    rule(right, [i, s], puzzle) {
      const column = (goalOf(puzzle) ?? 0) + 1 + s - puzzle.nums[i - 1];
      if (right.place !== 'copy' || column < 0) return undefined;
      return cases('add', [...right.options, copy('take', [i - 1, column])]);
    },
    // An index can go back by one row's length and no further.
    fails: (puzzle) => Math.max(...puzzle.nums) > (goalOf(puzzle) ?? Infinity) + 1,
    methods: ['table'],
  },
  'empty-zero': { rule: (_, [i]) => (i === 0 ? base(0n) : undefined) },
  'no-reduction': {
    input: ({ nums, target }) => ({
      nums,
      target: 2n * (target < 0 ? -target : target) - BigInt(sum(nums)),
    }),
  },
  'stops-early': {
    ...adding((skip, take, x, s) => (s === x ? skip : skip + take)),
    caseOf: 'left-out',
  },
  'keyed-on-sum': {
    methods: ['memo'],
    plans: { memo: () => ({ name: 'ways', memo: { slot: ([, total]) => [total] } }) },
  },
};
