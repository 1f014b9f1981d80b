import { Prefixes } from '$lib/families/prefixes';
import { most } from '$lib/recurrence/combine';
import { eachState } from '$lib/recurrence/order';
import { base, cases, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Pair = { nums1: number[]; nums2: number[] };

export const prefixes = new Prefixes('nums1', 'nums2');

/** The longest run that ends both the first i of nums1 and the first j of nums2. Any cell may win. */
export const shared = ({ nums1, nums2 }: Pair): Recurrence<number> => ({
  combine: most,
  goals: eachState(prefixes.byRows({ nums1, nums2 }).order),
  at([i, j]) {
    if (i === 0 || j === 0) return base(0);
    if (nums1[i - 1] === nums2[j - 1])
      return cases('match', [option('extend', [[i - 1, j - 1]], (run) => run + 1)]);
    return cases('differ', [option('reset', [], () => 0)]);
  },
});

export const table = new Solver<Pair, number>(shared, prefixes.byRows);
