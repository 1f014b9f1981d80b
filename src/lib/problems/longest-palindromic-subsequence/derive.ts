import { range } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { countRanges, rangeOrders } from '$lib/families/range-parts';
import { valuesOf } from '$lib/recurrence/evaluate';
import { statesOf } from '$lib/recurrence/order';
import type { Option, State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import { longest, type Word } from './recurrence';

const { top, bottom, leftward, length } = rangeOrders<Word>(({ s }) => s.length);
const everyRange = (input: Word): State[] => statesOf(length.order(input));

/** Some more than what lies between the two ends, which may be nothing. */
const around = ([i, j]: State, more: number): Omit<Option<number>, 'role'> =>
  i + 1 < j ? reading([i + 1, j - 1], (inside) => inside + more) : { reads: [], value: () => more };

const single =
  (value: number) =>
  (_: Word, [i, j]: State): number | undefined =>
    i === j ? value : undefined;

export const derivation: Derivation<Word, number> = {
  domain,
  state: {
    prefix: {
      formula: 'dp[i]',
      situations: [{ input: { s: [...'pop'] } }, { input: { s: [...'top'] } }],
      keeps({ input }) {
        const dp = valuesOf(longest(input));
        return [range(input.s.length - 1).map((j) => dp([0, j])), input.s.at(-1)];
      },
    },
    whether: {
      formula: 'dp[i][j]',
      situations: [{ input: { s: [...'scarce'] } }, { input: { s: [...'sample'] } }],
      keeps({ input }) {
        const dp = valuesOf(longest(input));
        const table = everyRange(input).map(([i, j]) => dp([i, j]) === j - i + 1);
        return [table, input.s[0], input.s.at(-1)];
      },
    },
    range: { formula: 'dp[i][j]', cells: countRanges },
    crossed: { formula: 'dp[crossed]', cells: (n) => 2n ** BigInt(n) },
  },
  sizes: [6, 20, 1000],
  choices: {
    end: {
      formula: '1 + max(dp[i+1][j], dp[i][j-1]) if s[i] == s[j]',
      flawed: true,
      options({ s }, [i, j]) {
        const reads = [
          [i + 1, j],
          [i, j - 1],
        ];
        return s[i] === s[j] ? [{ reads, value: (a, b) => 1 + Math.max(a, b) }] : [];
      },
    },
    both: {
      formula: 'inside + 2 if s[i] == s[j]',
      options: ({ s }, [i, j]) => (s[i] === s[j] ? [around([i, j], 2)] : []),
    },
    always: { formula: 'inside + 2', flawed: true, options: (_, state) => [around(state, 2)] },
    neither: { formula: 'inside', options: (_, state) => [around(state, 0)] },
    drop: {
      formula: 'dp[i+1][j], dp[i][j-1]',
      options: (_, [i, j]) => [reading([i + 1, j]), reading([i, j - 1])],
    },
  },
  base: {
    zero: { formula: 'dp[i][i] = 0', flawed: true, value: single(0) },
    one: { formula: 'dp[i][i] = 1', value: single(1) },
    two: { formula: 'dp[i][i] = 2', flawed: true, value: single(2) },
  },
  order: { length, top, leftward, bottom },
  answer: {
    whole: { formula: 'dp[0][n-1]', value: ({ s }, dp) => dp([0, s.length - 1]) },
    rest: {
      formula: 'n - dp[0][n-1]',
      flawed: true,
      value: ({ s }, dp) => s.length - dp([0, s.length - 1]),
    },
    corner: {
      formula: 'dp[n-1][n-1]',
      flawed: true,
      value: ({ s }, dp) => dp([s.length - 1, s.length - 1]),
    },
    largest: {
      formula: 'max(max(row) for row in dp)',
      value: (input, dp) => Math.max(...everyRange(input).map((state) => dp(state))),
    },
  },
  solution: {
    state: 'range',
    choices: ['both', 'drop'],
    merge: 'max',
    base: 'one',
    order: 'bottom',
    answer: 'whole',
  },
};
