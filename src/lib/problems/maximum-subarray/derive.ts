import { range } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import type { List } from '$lib/families/ending';
import { bestOfPrefix, largestCell, lastCell, rightwards } from '$lib/families/ending-parts';
import { falling } from '$lib/recurrence/order';
import { domain } from './domain';
import { largest } from './recurrence';

export const derivation: Derivation<List, number> = {
  domain,
  state: {
    ends: { formula: 'dp[l][r]', cells: (n) => BigInt((n * (n + 1)) / 2) },
    prefix: bestOfPrefix(
      largest,
      [
        [3, -1],
        [3, -5],
      ],
      4,
    ),
    ending: { formula: 'dp[i]', cells: (n) => BigInt(n) },
  },
  sizes: [10, 100, 5000],
  choices: {
    earlier: {
      formula: 'dp[j] + nums[i] for j < i',
      flawed: true,
      options: ({ nums }, [i]) => range(i).map((j) => reading([j], (sum) => sum + nums[i])),
    },
    restart: {
      formula: 'nums[i]',
      options: ({ nums }, [i]) => [{ reads: [], value: () => nums[i] }],
    },
    skip: {
      formula: 'dp[i - 1] if i > 0',
      flawed: true,
      options: (_, [i]) => (i > 0 ? [reading([i - 1])] : []),
    },
    extend: {
      formula: 'dp[i - 1] + nums[i] if i > 0',
      options: ({ nums }, [i]) => (i > 0 ? [reading([i - 1], (sum) => sum + nums[i])] : []),
    },
    empty: { formula: '0', flawed: true, options: () => [{ reads: [], value: () => 0 }] },
  },
  base: {
    own: { formula: 'dp[0] = nums[0]', value: ({ nums }, [i]) => (i === 0 ? nums[0] : undefined) },
    zero: { formula: 'dp[0] = 0', flawed: true, value: (_, [i]) => (i === 0 ? 0 : undefined) },
    floor: {
      formula: 'dp[0] = max(0, nums[0])',
      flawed: true,
      value: ({ nums }, [i]) => (i === 0 ? Math.max(0, nums[0]) : undefined),
    },
  },
  order: {
    rightwards,
    leftwards: {
      formula: 'for i in n - 1 … 0',
      flawed: true,
      order: ({ nums }) => [falling([nums.length - 1], 0)],
    },
  },
  answer: {
    last: lastCell,
    largest: largestCell,
    floor: {
      formula: 'max(0, max(dp))',
      flawed: true,
      value: ({ nums }, dp) => Math.max(0, ...nums.map((_, i) => dp([i]))),
    },
  },
  solution: {
    state: 'ending',
    choices: ['restart', 'extend'],
    merge: 'max',
    base: 'own',
    order: 'rightwards',
    answer: 'largest',
  },
};
