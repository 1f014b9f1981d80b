import { greatest, range, sum } from 'd3';
import { type Derivation, reading } from '$lib/derive/derivation';
import { countRanges, rangeOrders } from '$lib/families/range-parts';
import { domain } from './domain';
import { type Balloons, padded } from './recurrence';

const partedAt = (
  [i, j]: readonly number[],
  k: number,
  price: number,
): ReturnType<typeof import('$lib/recurrence/recurrence').option<number>> => ({
  role: 'last',
  reads: [
    [i, k],
    [k, j],
  ],
  value: (left, right) => left + right + price,
});

const { top, bottom, leftward, length } = rangeOrders<Balloons>(({ nums }) => nums.length + 2, 1);

export const derivation: Derivation<Balloons, number> = {
  domain,
  state: {
    count: {
      formula: 'dp[k]',
      situations: [
        { input: { nums: [4, 6, 7] }, facts: { burst: 1 } },
        { input: { nums: [4, 1, 7] }, facts: { burst: 6 } },
      ],
      keeps: ({ input }) => input.nums.length,
    },
    between: { formula: 'dp[i][j]', cells: (n) => countRanges(n + 1) },
    run: {
      formula: 'dp[i][j]',
      situations: [
        { input: { nums: [1, 6, 7] }, state: [1, 3] },
        { input: { nums: [4, 6, 7] }, state: [1, 3] },
      ],
      keeps: ({ input, state: [i, j] = [] }) => padded(input).slice(i + 1, j),
    },
    standing: { formula: 'dp[standing]', cells: (n) => 2n ** BigInt(n) },
  },
  sizes: [4, 20, 100],
  choices: {
    first: {
      formula: 'dp[i][k] + dp[k][j] + v[k-1] * v[k] * v[k+1] for k in i+1 … j-1',
      flawed: true,
      options(input, [i, j]) {
        const v = padded(input);
        return range(i + 1, j).map((k) => partedAt([i, j], k, v[k - 1] * v[k] * v[k + 1]));
      },
    },
    leftmost: {
      formula: 'v[i] * v[i+1] * v[i+2] + dp[i+1][j]',
      flawed: true,
      options(input, [i, j]) {
        const v = padded(input);
        return [reading([i + 1, j], (rest) => v[i] * v[i + 1] * v[i + 2] + rest)];
      },
    },
    last: {
      formula: 'dp[i][k] + dp[k][j] + v[i] * v[k] * v[j] for k in i+1 … j-1',
      options(input, [i, j]) {
        const v = padded(input);
        return range(i + 1, j).map((k) => partedAt([i, j], k, v[i] * v[k] * v[j]));
      },
    },
    largest: {
      formula: 'dp[i][m] + dp[m][j] + v[i] * v[m] * v[j]',
      options(input, [i, j]) {
        const v = padded(input);
        const m = greatest(range(i + 1, j), (k) => v[k]) as number;
        return [partedAt([i, j], m, v[i] * v[m] * v[j])];
      },
    },
  },
  base: {
    one: {
      formula: 'dp[i][i+1] = 1',
      flawed: true,
      value: (_, [i, j]) => (i + 1 === j ? 1 : undefined),
    },
    product: {
      formula: 'dp[i][i+1] = v[i] * v[i+1]',
      flawed: true,
      value: (input, [i, j]) => (i + 1 === j ? padded(input)[i] * padded(input)[j] : undefined),
    },
    zero: { formula: 'dp[i][i+1] = 0', value: (_, [i, j]) => (i + 1 === j ? 0 : undefined) },
  },
  order: { top, length, bottom, leftward },
  answer: {
    short: { formula: 'dp[0][n-2]', flawed: true, value: ({ nums }, dp) => dp([0, nums.length]) },
    whole: { formula: 'dp[0][n-1]', value: ({ nums }, dp) => dp([0, nums.length + 1]) },
    sum: {
      formula: 'sum(dp[0])',
      flawed: true,
      value: ({ nums }, dp) => sum(range(1, nums.length + 2), (j) => dp([0, j])),
    },
  },
  solution: {
    state: 'between',
    choices: ['last'],
    merge: 'max',
    base: 'zero',
    order: 'length',
    answer: 'whole',
  },
};
