import type { Extras } from '$lib/playground/check/judge';
import type { Market } from './recurrence';

export const extras: Extras<Market> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  edges: [{ prices: [1000] }],
};
