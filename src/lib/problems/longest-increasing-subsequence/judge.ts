import type { List } from '$lib/families/ending';
import type { Extras } from '$lib/playground/check/judge';
import { endings } from '$lib/playground/meaning/families';
import { longest } from './recurrence';

export const extras: Extras<List> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  examples: [{ nums: [-10_000, 10_000] }],
  meanings: (input) =>
    endings(longest, input, ({ nums }) => longest({ nums: nums.map((x) => -x) })),
};
