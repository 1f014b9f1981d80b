import { range } from 'd3';
import { type List, repeatedTo } from '$lib/families/ending';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { base, cases, copy, type Rule } from '$lib/recurrence/recurrence';
import type { Slip } from '$lib/recurrence/slip';
import { extend, smallerBefore } from './recurrence';

/** The rule for a number that is allowed to follow just these. */
const following = (indexes: number[]): Rule<number> =>
  indexes.length === 0 ? base(1) : cases('extend', indexes.map(extend));

const slips: Record<string, Slip<List, number>> = {
  'only-neighbour': {
    rule: (_, [i], { nums }) => following(smallerBefore(nums, i).filter((j) => j === i - 1)),
  },
  'or-equal': {
    rule: (_, [i], { nums }) => following(range(i).filter((j) => nums[j] <= nums[i])),
  },
  'start-at-zero': { rule: ({ place }) => (place === 'base' ? base(0) : undefined) },
  'best-so-far': {
    rule: ({ place, options }, [i]) =>
      cases(place, [...options, ...range(i).map((j) => copy<number>('extend', [j]))]),
  },
  'last-cell': { goals: ({ nums }) => [[nums.length - 1]] },
};

/** A search makes one call for each increasing subsequence; a memo, one for each end and each read. */
function calls({ nums }: List): CallCounts {
  const endingAt: bigint[] = [];
  let [search, memo] = [0n, 0n];
  for (const i of nums.keys()) {
    const smaller = smallerBefore(nums, i);
    endingAt[i] = smaller.reduce((count, j) => count + endingAt[j], 1n);
    search += endingAt[i];
    memo += BigInt(1 + smaller.length);
  }
  return { search, memo };
}

export const practice: Practice<List, number> = {
  slips,
  facts: ({ nums }, [i]) => ({ i, x: nums[i], last: nums[nums.length - 1] }),
  // They drift upward, so that there is a subsequence worth finding.
  candidate: (draw) => ({ nums: range(8).map((i) => 1 + i + Math.floor(draw() * 9)) }),
  tempting: ['only-neighbour', 'or-equal', 'last-cell'],
  sizeOf: ({ nums }) => nums.length,
  resized: repeatedTo,
  calls,
};
