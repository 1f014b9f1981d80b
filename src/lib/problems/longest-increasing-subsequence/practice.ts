import { range } from 'd3';
import { slips } from '$content/longest-increasing-subsequence/slips.dp';
import type { List } from '$lib/families/ending';
import { listWork } from '$lib/families/list-work';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';

/** A search makes one call for each increasing subsequence; a memo, one for each end and each read. */
function calls({ nums }: List): CallCounts {
  const endingAt: bigint[] = [];
  let [search, memo] = [0n, 0n];
  for (const i of nums.keys()) {
    const smaller = range(i).filter((j) => nums[j] < nums[i]);
    endingAt[i] = smaller.reduce((count, j) => count + endingAt[j], 1n);
    search += endingAt[i];
    memo += BigInt(1 + smaller.length);
  }
  return { search, memo };
}

export const practice: Practice<List, number> = {
  slips: slips(),
  facts: ({ nums }, [i]) => ({ i, x: nums[i], last: nums[nums.length - 1] }),
  // They drift upward, so that there is a subsequence worth finding.
  candidate: (draw) => ({ nums: range(8).map((i) => 1 + i + Math.floor(draw() * 9)) }),
  tempting: ['only-neighbour', 'or-equal', 'last-cell'],
  ...listWork('nums'),
  calls,
};
