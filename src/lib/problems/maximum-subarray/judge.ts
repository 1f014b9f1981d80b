import type { List } from '$lib/families/ending';
import type { Extras } from '$lib/playground/check/judge';
import { endings } from '$lib/playground/meaning/families';
import { largest } from './recurrence';

export const extras: Extras<List> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  examples: [{ nums: [-10_000] }],
  meanings: (input) => endings(largest, input),
};
