import type { Extras } from '$lib/playground/check/judge';
import type { Chain } from './recurrence';

export const extras: Extras<Chain> = {
  // Past any 32-bit stand-in for infinity.
  edges: [{ dims: [10_000, 10_000, 10_000, 10_000] }],
};
