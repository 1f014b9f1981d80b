import { range } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { falling, rising } from '$lib/recurrence/order';
import { domain } from './domain';
import { lengths, type Rod } from './recurrence';

const rod: Rod = { prices: [1, 6, 10, 11, 13, 18, 19] };

export const derivation: Derivation<Rod, number> = {
  domain,
  state: {
    marks: { formula: 'dp[pieces]', cells: (n) => 2n ** BigInt(n) },
    length: { formula: 'dp[j]', cells: (n) => BigInt(n + 1) },
    sold: {
      formula: 'dp[m]',
      situations: [
        { input: rod, state: [6], facts: { sold: 1, k: 1, left: 6 } },
        { input: rod, state: [4], facts: { sold: 1, k: 3, left: 4 } },
      ],
      keeps: ({ input, facts }) => [input, facts?.sold],
    },
    stretch: { formula: 'dp[a][b]', cells: (n) => BigInt((n * (n + 1)) / 2) },
  },
  sizes: [7, 30, 500],
  choices: {
    count: {
      formula: '1 + dp[j - k] for k in 1 … j',
      flawed: true,
      options: (_, [j]) => lengths(j).map((k) => reading([j - k], (rest) => 1 + rest)),
    },
    split: {
      formula: 'dp[k] + dp[j - k] for k in 1 … j - 1',
      options: (_, [j]) =>
        lengths(j - 1).map((k) => ({
          reads: [[k], [j - k]],
          value: (left, right) => left + right,
        })),
    },
    piece: {
      formula: 'prices[k - 1] + dp[j - k] for k in 1 … j',
      options: ({ prices }, [j]) =>
        lengths(j).map((k) => reading([j - k], (rest) => prices[k - 1] + rest)),
    },
    uncut: { formula: 'dp[j]', flawed: true, options: (_, [j]) => [reading([j])] },
    whole: {
      formula: 'prices[j - 1]',
      options: ({ prices }, [j]) => [{ reads: [], value: () => prices[j - 1] }],
    },
  },
  base: {
    short: {
      formula: 'dp[0] = dp[1] = 0',
      flawed: true,
      value: (_, [j]) => (j <= 1 ? 0 : undefined),
    },
    listed: {
      formula: 'dp[0] = 0; dp[j] = prices[j - 1] if j > 0',
      flawed: true,
      value: ({ prices }, [j]) => (j > 0 ? prices[j - 1] : 0),
    },
    zero: { formula: 'dp[0] = 0', value: (_, [j]) => (j === 0 ? 0 : undefined) },
  },
  order: {
    up: { formula: 'for j in 0 … n', order: ({ prices }) => [rising([0], prices.length)] },
    down: {
      formula: 'for j in n … 0',
      flawed: true,
      order: ({ prices }) => [falling([prices.length], 0)],
    },
  },
  answer: {
    before: {
      formula: 'dp[n - 1]',
      flawed: true,
      value: ({ prices }, dp) => dp([prices.length - 1]),
    },
    last: { formula: 'dp[n]', value: ({ prices }, dp) => dp([prices.length]) },
    largest: {
      formula: 'max(dp)',
      value: ({ prices }, dp) => Math.max(...range(prices.length + 1).map((j) => dp([j]))),
    },
  },
  solution: {
    state: 'length',
    choices: ['piece'],
    merge: 'max',
    base: 'zero',
    order: 'up',
    answer: 'last',
  },
};
