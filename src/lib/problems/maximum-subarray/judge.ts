import type { List } from '$lib/families/ending';
import { endings } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { largest } from './recurrence';

export const extras: Extras<List> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  edges: [{ nums: [-10_000] }],
  probes: [{ nums: [3, -7, 5, 11, -2, 13, -31, 4, 6] }, { nums: [-5, -2, 17, -3, 8, -29, 7, -1] }],
  meanings: (input) => endings(largest, input),
};
