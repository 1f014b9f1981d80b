import type { List } from '$lib/families/ending';
import { endings } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { longest } from './recurrence';

export const extras: Extras<List> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  edges: [{ nums: [-10_000, 10_000] }],
  probes: [{ nums: [9, 5, 2, 8, 6, 3, 6, 7, 1, 11, 4] }, { nums: [3, 10, 4, 4, 12, 1, 7, 13, 8] }],
  meanings: (input) =>
    endings(longest, input, ({ nums }) => longest({ nums: nums.map((x) => -x) })),
};
