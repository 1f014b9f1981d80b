import { max, range, sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { PrefixParts, twoPrefixes } from '$lib/families/prefix-parts';
import { domain } from './domain';
import { type Pair, prefixes } from './recurrence';

const parts = new PrefixParts(prefixes);
const cat: Pair = { text1: [...'cat'], text2: [...'tact'] };
const start: Pair = { text1: [...'start'], text2: [...'saint'] };

export const derivation: Derivation<Pair, number> = {
  domain,
  state: {
    first: {
      formula: 'dp[i][k]',
      situations: [
        { input: cat, state: [2, 3], facts: { joins: 1, place: 4, left: 'tac' } },
        { input: cat, state: [2, 0], facts: { joins: 1, place: 1, left: '∅' } },
      ],
      keeps: ({ input, state, facts }) => [input, state?.[0], facts?.joins],
    },
    prefixes: twoPrefixes,
    total: {
      formula: 'dp[k]',
      situations: [
        { input: start, state: [3, 2], facts: { first: 'sta', second: 'sa' } },
        { input: start, state: [1, 4], facts: { first: 's', second: 'sain' } },
      ],
      keeps: ({ input, state = [] }) => [input, sum(state)],
    },
    stretches: {
      formula: 'dp[p][i][q][j]',
      cells: (length) => BigInt((length * (length + 1)) / 2 + 1) ** 2n,
    },
  },
  sizes: [5, 100, 1000],
  choices: {
    above: { formula: 'dp[i - 1][j]', options: (_, [i, j]) => [reading([i - 1, j])] },
    reuse: {
      ...parts.when('x == y', 'dp[i - 1][j] + 1', (_, [i, j]) => [
        reading([i - 1, j], (rest) => rest + 1),
      ]),
      flawed: true,
    },
    both: { formula: 'dp[i - 1][j - 1]', options: (_, [i, j]) => [reading([i - 1, j - 1])] },
    join: parts.when('x == y', 'dp[i - 1][j - 1] + 1', (_, [i, j]) => [
      reading([i - 1, j - 1], (rest) => rest + 1),
    ]),
    left: { formula: 'dp[i][j - 1]', options: (_, [i, j]) => [reading([i, j - 1])] },
  },
  base: {
    one: { ...parts.border('dp[i][0] = dp[0][j] = 1', () => 1), flawed: true },
    length: { ...parts.border('dp[i][0] = i; dp[0][j] = j', (i, j) => i + j), flawed: true },
    zero: parts.border('dp[i][0] = dp[0][j] = 0', () => 0),
  },
  order: {
    leftward: { ...parts.leftward, flawed: true },
    rows: parts.rows,
    upward: { ...parts.upward, flawed: true },
    columns: parts.columns,
  },
  answer: {
    inner: {
      formula: 'dp[m - 1][n - 1]',
      flawed: true,
      value: ({ text1, text2 }, dp) => dp([text1.length - 1, text2.length - 1]),
    },
    last: parts.last,
    diagonal: {
      formula: 'max(dp[k][k] for k in 0 … min(m, n))',
      flawed: true,
      value: ({ text1, text2 }, dp) =>
        max(range(Math.min(text1.length, text2.length) + 1), (k) => dp([k, k])) as number,
    },
    largest: parts.largest,
  },
  solution: {
    state: 'prefixes',
    choices: ['above', 'join', 'left'],
    merge: 'max',
    base: 'zero',
    order: 'rows',
    answer: 'last',
  },
};
