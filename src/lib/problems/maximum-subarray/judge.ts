import type { List } from '$lib/families/ending';
import type { Extras } from '$lib/playground/check/judge';

export const extras: Extras<List> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  edges: [{ nums: [-10_000] }],
};
