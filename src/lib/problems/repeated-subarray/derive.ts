import { max, range } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { PrefixParts, twoPrefixes } from '$lib/families/prefix-parts';
import { answerOf, valuesOf } from '$lib/recurrence/evaluate';
import type { State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import { type Pair, prefixes, shared } from './recurrence';

const parts = new PrefixParts(prefixes);

const largestInRow = ({ nums2 }: Pair, dp: (state: State) => number, i: number): number =>
  max(range(nums2.length + 1), (j) => dp([i, j])) as number;

export const derivation: Derivation<Pair, number> = {
  domain,
  state: {
    anywhere: {
      formula: 'dp[i][j]',
      situations: [
        { input: { nums1: [1, 2, 7, 3], nums2: [1, 2, 8, 3] } },
        { input: { nums1: [7, 1, 2, 3], nums2: [8, 1, 2, 3] } },
      ],
      keeps: ({ input: { nums1, nums2 } }) => [
        answerOf(shared({ nums1: nums1.slice(0, 3), nums2: nums2.slice(0, 3) })),
        nums1.slice(3),
        nums2.slice(3),
      ],
    },
    lengths: {
      formula: 'dp[i][j][k]',
      // A cell for each k from 0 to min(i, j).
      cells: (n) => BigInt(((n + 1) * (n + 2) * (2 * n + 3)) / 6),
    },
    ending: twoPrefixes,
    first: {
      formula: 'dp[i]',
      situations: [
        { input: { nums1: [1, 2], nums2: [1, 2, 5] } },
        { input: { nums1: [5, 2], nums2: [1, 2, 5] } },
      ],
      keeps: ({ input }) => [
        largestInRow(input, valuesOf(shared(input)), 1),
        input.nums1.slice(1),
        input.nums2,
      ],
    },
  },
  sizes: [5, 100, 1000],
  choices: {
    fresh: parts.when('x == y', '1', () => [{ reads: [], value: () => 1 }]),
    extend: parts.when('x == y', 'dp[i - 1][j - 1] + 1', (_, [i, j]) => [
      reading([i - 1, j - 1], (run) => run + 1),
    ]),
    drop: {
      ...parts.when('x != y', 'max(dp[i - 1][j], dp[i][j - 1])', (_, [i, j]) => [
        {
          reads: [
            [i - 1, j],
            [i, j - 1],
          ],
          value: Math.max,
        },
      ]),
      flawed: true,
    },
    reset: { formula: '0', options: () => [{ reads: [], value: () => 0 }] },
    bridge: {
      ...parts.when('x != y', 'dp[i - 1][j - 1]', (_, [i, j]) => [reading([i - 1, j - 1])]),
      flawed: true,
    },
  },
  base: {
    zero: parts.border('dp[i][0] = dp[0][j] = 0', () => 0),
    one: { ...parts.border('dp[i][0] = dp[0][j] = 1', () => 1), flawed: true },
    length: { ...parts.border('dp[i][0] = i; dp[0][j] = j', (i, j) => i + j), flawed: true },
  },
  order: {
    upward: { ...parts.upward, flawed: true },
    leftward: parts.leftward,
    rows: parts.rows,
  },
  answer: {
    last: { ...parts.last, flawed: true },
    largest: parts.largest,
    row: {
      formula: 'max(dp[m])',
      flawed: true,
      value: (input, dp) => largestInRow(input, dp, input.nums1.length),
    },
  },
  solution: {
    state: 'ending',
    choices: ['extend', 'reset'],
    merge: 'max',
    base: 'zero',
    order: 'rows',
    answer: 'largest',
  },
};
