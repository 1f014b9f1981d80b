import { min, range } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { PrefixParts, twoPrefixes } from '$lib/families/prefix-parts';
import { domain } from './domain';
import { type Pair, prefixes } from './recurrence';

const parts = new PrefixParts(prefixes);
const input: Pair = { word1: [...'spark'], word2: [...'parts'] };
const edit = (rest: number): number => rest + 1;

export const derivation: Derivation<Pair, number> = {
  domain,
  state: {
    // Every word of a to z that is no longer than these.
    word: { formula: 'dp[word]', cells: (length) => (26n ** BigInt(length + 1) - 1n) / 25n },
    spent: {
      formula: 'dp[k]',
      situations: [
        { input, state: [4, 5], facts: { edits: 1, made: 'spar', first: 'spar', second: 'parts' } },
        {
          input,
          state: [5, 4],
          facts: { edits: 1, made: 'sparks', first: 'spark', second: 'part' },
        },
      ],
      keeps: ({ input, facts }) => [input, facts?.edits],
    },
    prefixes: twoPrefixes,
    first: {
      formula: 'dp[i][k]',
      situations: [
        { input, state: [4, 5], facts: { edits: 1, made: 'spar', second: 'parts' } },
        { input, state: [4, 4], facts: { edits: 1, made: 'spars', second: 'part' } },
      ],
      keeps: ({ input, state, facts }) => [input, state?.[0], facts?.edits],
    },
  },
  sizes: [3, 10, 500],
  choices: {
    drop: { formula: 'dp[i - 1][j]', flawed: true, options: (_, [i, j]) => [reading([i - 1, j])] },
    replace: {
      formula: 'dp[i - 1][j - 1] + 1',
      options: (_, [i, j]) => [reading([i - 1, j - 1], edit)],
    },
    delete: { formula: 'dp[i - 1][j] + 1', options: (_, [i, j]) => [reading([i - 1, j], edit)] },
    grow: {
      formula: 'dp[i + 1][j] + 1 if i < m',
      flawed: true,
      options: ({ word1 }, [i, j]) => (i < word1.length ? [reading([i + 1, j], edit)] : []),
    },
    insert: { formula: 'dp[i][j - 1] + 1', options: (_, [i, j]) => [reading([i, j - 1], edit)] },
    keep: parts.when('x == y', 'dp[i - 1][j - 1]', (_, [i, j]) => [reading([i - 1, j - 1])]),
  },
  base: {
    zero: { ...parts.border('dp[i][0] = dp[0][j] = 0', () => 0), flawed: true },
    length: parts.border('dp[i][0] = i; dp[0][j] = j', (i, j) => i + j),
    one: {
      ...parts.border('dp[i][0] = min(i, 1); dp[0][j] = min(j, 1)', (i, j) => Math.min(i + j, 1)),
      flawed: true,
    },
  },
  order: {
    columns: parts.columns,
    leftward: { ...parts.leftward, flawed: true },
    rows: parts.rows,
  },
  answer: {
    least: {
      formula: 'min(dp[m])',
      flawed: true,
      value: ({ word1, word2 }, dp) =>
        min(range(word2.length + 1), (j) => dp([word1.length, j])) as number,
    },
    largest: { ...parts.largest, flawed: true },
    last: parts.last,
  },
  solution: {
    state: 'prefixes',
    choices: ['replace', 'delete', 'insert', 'keep'],
    merge: 'min',
    base: 'length',
    order: 'rows',
    answer: 'last',
  },
};
