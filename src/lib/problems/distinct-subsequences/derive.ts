import { range, sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { PrefixParts, twoPrefixes } from '$lib/families/prefix-parts';
import { valuesOf } from '$lib/recurrence/evaluate';
import { domain } from './domain';
import { type Pair, prefixes, spellings } from './recurrence';

const parts = new PrefixParts(prefixes);
const banana: Pair = { s: [...'banana'], t: [...'ban'] };

export const derivation: Derivation<Pair, number> = {
  domain,
  state: {
    possible: {
      formula: 'dp[i][j]',
      situations: [
        { input: { s: [...'aab'], t: [...'ab'] } },
        { input: { s: [...'acb'], t: [...'ab'] } },
      ],
      keeps: ({ input }) => [
        range(input.t.length + 1).map((j) => valuesOf(spellings(input))([2, j]) > 0n),
        input.s.slice(2),
        input.t,
      ],
    },
    ways: twoPrefixes,
    first: {
      formula: 'dp[i]',
      situations: [
        { input: banana, state: [4, 2], facts: { left: 'ba' } },
        { input: banana, state: [4, 3], facts: { left: 'ban' } },
      ],
      keeps: ({ input, state }) => [input, state?.[0]],
    },
    picked: { formula: 'dp[i][picked]', cells: (length) => 2n ** BigInt(length + 1) - 1n },
  },
  sizes: [6, 30, 1000],
  choices: {
    count: {
      ...parts.when('x == y', 'dp[i - 1][j - 1] + 1', (_, [i, j]) => [
        reading([i - 1, j - 1], (ways) => ways + 1),
      ]),
      flawed: true,
    },
    use: parts.when('x == y', 'dp[i - 1][j - 1]', (_, [i, j]) => [reading([i - 1, j - 1])]),
    omit: { formula: 'dp[i][j - 1]', flawed: true, options: (_, [i, j]) => [reading([i, j - 1])] },
    skip: { formula: 'dp[i - 1][j]', options: (_, [i, j]) => [reading([i - 1, j])] },
    forced: {
      ...parts.when('x != y', 'dp[i - 1][j]', (_, [i, j]) => [reading([i - 1, j])]),
      flawed: true,
    },
  },
  base: {
    zero: { ...parts.border('dp[i][0] = dp[0][j] = 0', () => 0), flawed: true },
    one: { ...parts.border('dp[i][0] = dp[0][j] = 1', () => 1), flawed: true },
    column: parts.border('dp[i][0] = 1; dp[0][j] = 0 if j > 0', (_, j) => Number(j === 0)),
    corner: {
      ...parts.border('dp[i][0] = dp[0][j] = 0; dp[0][0] = 1', (i, j) => Number(i + j === 0)),
      flawed: true,
    },
  },
  order: {
    rows: parts.rows,
    upward: { ...parts.upward, flawed: true },
    leftward: parts.leftward,
  },
  answer: {
    last: parts.last,
    column: {
      formula: 'sum(row[n] for row in dp)',
      flawed: true,
      value: ({ s, t }, dp) => sum(range(s.length + 1), (i) => dp([i, t.length])),
    },
    largest: { ...parts.largest, flawed: true },
  },
  solution: {
    state: 'ways',
    choices: ['use', 'skip'],
    merge: 'sum',
    base: 'column',
    order: 'rows',
    answer: 'last',
  },
};
