import { slips } from '$content/maximum-subarray/slips.dp';
import type { List } from '$lib/families/ending';
import { listWork } from '$lib/families/list-work';
import { drawList } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';

/** A few lists are all negative, because no other kind shows up a floor of 0. */
function candidate(draw: () => number): List {
  const highest = draw() < 0.05 ? -1 : 9;
  return { nums: drawList(draw, 10, -9, highest) };
}

export const practice: Practice<List, number> = {
  slips: slips(),
  facts: ({ nums }, [i]) => ({ i, x: nums[i], last: nums[nums.length - 1] }),
  candidate,
  tempting: ['any-smaller', 'never-restart', 'last-cell'],
  ...listWork('nums'),
};
