import type { List } from '$lib/families/ending';
import type { Checks } from '$lib/playground/check/judge';
import { endings } from '$lib/playground/meaning/usual';
import { longest } from './recurrence';

export const checks: Checks<List> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  examples: [{ nums: [-10_000, 10_000] }],
  meanings: (input) =>
    endings(longest, input, ({ nums }) => longest({ nums: nums.map((x) => -x) })),
};
