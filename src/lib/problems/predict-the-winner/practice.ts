import { range, sum } from 'd3';
import { diagonal, fromTheTop } from '$lib/families/range';
import { operand } from '$lib/i18n/numbers';
import type { Practice } from '$lib/lesson/practice';
import { falling } from '$lib/recurrence/order';
import { base, cases, option } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import type { Game } from './input';
import { oneRow, searchCalls, square } from './recurrence';
import { numbersIn } from './words';

const { max, min } = Math;

/** A slip that works out a range from its two ends, the cell below and the cell to the left. */
function choosing(
  value: (a: number, b: number, below: number, beside: number) => number,
): Slip<Game, number> {
  return {
    rule: (right, [i, j], { nums }) =>
      i < j
        ? reworked(right, (below, beside) => value(nums[i], nums[j], below, beside))
        : undefined,
  };
}

const slips: Record<string, Slip<Game, number>> = {
  'added-lead': choosing((a, b, below, beside) => max(a + below, b + beside)),
  'worse-end': choosing((a, b, below, beside) => min(a - below, b - beside)),
  'larger-number': choosing((a, b) => max(a, b)),
  'swapped-neighbours': choosing((a, b, below, beside) => max(a - beside, b - below)),
  'flipped-sign': { misread: (lead) => 0 - lead },
  'subtracted-backwards': choosing((a, b, below, beside) => max(below - a, beside - b)),
  'unfilled-below': {
    ...choosing((a, b, _, beside) => max(a, b - beside)),
    plans: {
      table: (game) => ({
        size: square(game),
        order: fromTheTop(game.nums.length),
        start: () => 0,
      }),
    },
  },
  'own-total': {
    misread: (lead, [i, j], { nums }) => Math.floor((lead + sum(nums.slice(i, j + 1))) / 2),
  },
  'stale-slot': {
    methods: ['rolling'],
    rule(right, [i, j]) {
      if (j - 1 <= i) return undefined;
      const [left, other] = right.options;
      return cases('choose', [left, { ...other, reads: [[i + 1, j - 1]] }]);
    },
    plans: {
      rolling(game) {
        const n = game.nums.length;
        const leftward = range(n - 2, -1, -1).map((i) => falling([i, n - 1], i + 1));
        return { ...oneRow(game), order: [diagonal(n), ...leftward] };
      },
    },
  },
  'diagonal-zero': { rule: (_, [i, j]) => (i === j ? base(0) : undefined) },
  greedy: {
    ...choosing((a, b, below, beside) => (a >= b ? a - below : b - beside)),
    caseOf: 'worse-end',
  },
  'dropped-extra': {
    methods: ['own-total'],
    rule({ options: [left, right] }, [i, j]) {
      if (j - i < 2) return undefined;
      // Of three numbers it leaves a backward range, and the base case gives the larger of its ends.
      const taken =
        j - i === 2
          ? option<number>('left', left.reads, (a, b) => left.value(a, max(a, b)))
          : option('left', [left.reads[0], [i + 2, j - 1]], left.value);
      return cases('choose', [taken, right]);
    },
  },
};

export const practice: Practice<Game, number> = {
  slips,
  facts: ({ nums }, [i, j], right) => ({
    i,
    numbers: numbersIn(nums, [i, j]),
    a: nums[i],
    b: nums[j],
    below: operand(i < j ? right([i + 1, j]) : 0),
    beside: operand(i < j ? right([i, j - 1]) : 0),
    stale: operand(i + 1 < j ? right([i + 1, j - 1]) : 0),
  }),
  candidate: (draw) => ({
    nums: Array.from({ length: 4 + Math.floor(draw() * 2) }, () => 1 + Math.floor(draw() * 12)),
  }),
  tempting: [
    'greedy',
    'added-lead',
    'worse-end',
    'larger-number',
    'swapped-neighbours',
    'flipped-sign',
  ],
  sizeOf: ({ nums }) => nums.length,
  resized: (_, n) => ({ nums: range(n) }),
  // The memo makes the first call, and two from each range of more than one number.
  calls: ({ nums: { length: n } }) => ({ search: searchCalls(n), memo: BigInt(1 + n * (n - 1)) }),
};
