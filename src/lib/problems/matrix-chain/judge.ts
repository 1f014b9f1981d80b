import type { Checks } from '$lib/playground/check/judge';
import { ranges } from '$lib/playground/meaning/usual';
import { type Chain, cost } from './recurrence';

/** A cell may be named by its matrices, counted from 0 or from 1. */
const MATRICES = [
  ['i', 'j + 1'],
  ['i − 1', 'j'],
];

export const checks: Checks<Chain> = {
  // Past any 32-bit stand-in for infinity.
  examples: [{ dims: [10_000, 10_000, 10_000, 10_000] }],
  meanings: ({ dims }) =>
    ranges(
      'cost',
      cost({ dims }),
      { name: 'dims', items: dims },
      { shortest: 2, past: -1, more: MATRICES },
    ),
};
