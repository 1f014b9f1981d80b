import { sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { rowOrders } from '$lib/families/knapsack-parts';
import { answerOf, valuesOf } from '$lib/recurrence/evaluate';
import type { State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import { halfOf, type Heap, heaviest, knapsackOf } from './recurrence';

/** The situations part ways after this many stones. */
const SEEN = 2;
/** The average weight at which cells are counted. */
const WEIGHT = 10;

const corner = (heap: Heap): State => [heap.stones.length, halfOf(heap)];

export const derivation: Derivation<Heap, number> = {
  domain,
  state: {
    last: {
      formula: 'dp[i]',
      situations: [{ input: { stones: [1, 1, 4] } }, { input: { stones: [2, 2, 4] } }],
      keeps: ({ input: { stones } }) => [
        answerOf(heaviest({ stones: stones.slice(0, SEEN) })),
        stones.slice(SEEN),
      ],
    },
    half: {
      formula: 'dp[i]',
      situations: [{ input: { stones: [2, 2, 3, 3] } }, { input: { stones: [1, 3, 3, 3] } }],
      keeps: ({ input }) => [
        valuesOf(heaviest(input))([SEEN, halfOf(input)]),
        sum(input.stones),
        input.stones.slice(SEEN),
      ],
    },
    room: { formula: 'dp[i][c]', cells: (n) => BigInt((n + 1) * ((n * WEIGHT) / 2 + 1)) },
    pile: { formula: 'dp[i][pile]', cells: (n) => 2n ** BigInt(n + 1) - 1n },
  },
  sizes: [10, 20, 30],
  choices: {
    smash: {
      formula: 'abs(dp[i - 1][c] - x)',
      flawed: true,
      options: ({ stones }, [i, c]) => [
        reading([i - 1, c], (pile) => Math.abs(pile - stones[i - 1])),
      ],
    },
    leave: { formula: 'dp[i - 1][c]', options: (_, [i, c]) => [reading([i - 1, c])] },
    room: {
      formula: 'dp[i - 1][c - x] if x <= c',
      options: ({ stones }, [i, c]) =>
        stones[i - 1] <= c ? [reading([i - 1, c - stones[i - 1]])] : [],
    },
    take: {
      formula: 'dp[i - 1][c - x] + x if x <= c',
      options({ stones }, [i, c]) {
        const x = stones[i - 1];
        return x <= c ? [reading([i - 1, c - x], (pile) => pile + x)] : [];
      },
    },
    again: {
      formula: 'dp[i][c - x] + x if x <= c',
      flawed: true,
      options({ stones }, [i, c]) {
        const x = stones[i - 1];
        return x <= c ? [reading([i, c - x], (pile) => pile + x)] : [];
      },
    },
  },
  base: {
    one: {
      formula: 'dp[0][0] = 1; dp[0][c] = 0 if c > 0',
      flawed: true,
      value: (_, [i, c]) => (i === 0 ? Number(c === 0) : undefined),
    },
    row: { formula: 'dp[0][c] = 0', value: (_, [i]) => (i === 0 ? 0 : undefined) },
    full: {
      formula: 'dp[0][c] = c',
      flawed: true,
      value: (_, [i, c]) => (i === 0 ? c : undefined),
    },
  },
  order: rowOrders(knapsackOf, 'c', 'half'),
  answer: {
    cell: { formula: 'dp[n][half]', flawed: true, value: (heap, dp) => dp(corner(heap)) },
    short: {
      formula: '2 * (half - dp[n][half])',
      flawed: true,
      value: (heap, dp) => 2 * (halfOf(heap) - dp(corner(heap))),
    },
    rest: {
      formula: 'total - dp[n][half]',
      flawed: true,
      value: (heap, dp) => sum(heap.stones) - dp(corner(heap)),
    },
    gap: {
      formula: 'total - 2 * dp[n][half]',
      value: (heap, dp) => sum(heap.stones) - 2 * dp(corner(heap)),
    },
  },
  solution: {
    state: 'room',
    choices: ['leave', 'take'],
    merge: 'max',
    base: 'row',
    order: 'rightward',
    answer: 'gap',
  },
};
