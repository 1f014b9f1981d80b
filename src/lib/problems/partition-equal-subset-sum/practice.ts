import { range, sum } from 'd3';
import { fullTable } from '$lib/families/knapsack';
import type { Practice } from '$lib/lesson/practice';
import { base, cases, copy } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { knapsackOf, type Numbers } from './recurrence';

const slips: Record<string, Slip<Numbers, boolean>> = {
  'at-most': {
    // The empty group is within every limit, so the top row is all true, and so is the rest.
    rule: (right) => reworked<boolean>(right, () => true),
    plans: { table: (input) => fullTable(knapsackOf(input), true) },
  },
  'this-row': {
    rule: (right, [i, s], { nums }) =>
      right.place === 'choose'
        ? cases('choose', [right.options[0], copy('take', [i, s - nums[i - 1]])])
        : undefined,
  },
  'always-take': {
    rule: (right) =>
      right.place === 'choose' ? cases('choose', right.options.slice(1)) : undefined,
  },
  'empty-false': { rule: (_, [i]) => (i === 0 ? base(false) : undefined) },
};

export const practice: Practice<Numbers, boolean> = {
  slips,
  facts({ nums }, [i, s]) {
    const x = nums[i - 1] ?? 0;
    return { i, s, x, rest: s - x };
  },
  candidate(draw) {
    for (;;) {
      const nums = range(4).map(() => 1 + Math.floor(draw() * 8));
      if ([10, 12, 14].includes(sum(nums))) return { nums };
    }
  },
  // Each slip errs one way only, so to name any would give every exercise the same answer.
  tempting: [],
  sizeOf: ({ nums }) => nums.length,
  resized: ({ nums }, n) => ({ nums: range(n).map((k) => nums[k % nums.length]) }),
};
