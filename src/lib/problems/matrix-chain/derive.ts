import { range } from 'd3';
import { type Derivation, reading, type Situation } from '$lib/builder/derivation';
import { countRanges, rangeOrders } from '$lib/families/range-parts';
import type { Option, State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import { type Chain, lengthOf } from './recurrence';
import { nameOf, shapeOf } from './words';

const { top, bottom, leftward, length } = rangeOrders(lengthOf);

const within = (dims: number[], states: [State, State]): [Situation<Chain>, Situation<Chain>] => {
  const [a, b] = states.map((state) => ({
    input: { dims },
    state,
    facts: { range: nameOf(state) },
  }));
  return [a, b];
};

/** Every split of a range, with some price for putting the two parts together. */
const splits = ([i, j]: State, price: (k: number) => number): Omit<Option<number>, 'role'>[] =>
  range(i, j).map((k) => ({
    reads: [
      [i, k],
      [k + 1, j],
    ],
    value: (left, right) => left + right + price(k),
  }));

export const derivation: Derivation<Chain, number> = {
  domain,
  state: {
    end: {
      formula: 'dp[j]',
      situations: within(
        [6, 5, 7, 2],
        [
          [0, 2],
          [1, 2],
        ],
      ),
      keeps: ({ input, state = [] }) => [input, state[1]],
    },
    made: { formula: 'dp[joined]', cells: (n) => 2n ** BigInt(n - 1) },
    range: { formula: 'dp[i][j]', cells: countRanges },
    shape: {
      formula: 'dp[p][q]',
      situations: within(
        [2, 3, 4, 2, 9, 4],
        [
          [0, 1],
          [3, 4],
        ],
      ),
      keeps: ({ input, state = [] }) => [input, shapeOf(input.dims, state)],
    },
  },
  sizes: [6, 20, 100],
  choices: {
    ends: {
      formula:
        'dp[i+1][j] + dims[i] * dims[i+1] * dims[j+1], dp[i][j-1] + dims[i] * dims[j] * dims[j+1]',
      options: ({ dims }, [i, j]) => [
        reading([i + 1, j], (rest) => rest + dims[i] * dims[i + 1] * dims[j + 1]),
        reading([i, j - 1], (rest) => rest + dims[i] * dims[j] * dims[j + 1]),
      ],
    },
    free: {
      formula: 'dp[i][k] + dp[k+1][j] for k in i … j-1',
      flawed: true,
      options: (_, state) => splits(state, () => 0),
    },
    neighbours: {
      formula: 'dp[i][k] + dp[k+1][j] + dims[k] * dims[k+1] * dims[k+2] for k in i … j-1',
      flawed: true,
      options: ({ dims }, state) => splits(state, (k) => dims[k] * dims[k + 1] * dims[k + 2]),
    },
    results: {
      formula: 'dp[i][k] + dp[k+1][j] + dims[i] * dims[k+1] * dims[j+1] for k in i … j-1',
      options: ({ dims }, [i, j]) => splits([i, j], (k) => dims[i] * dims[k + 1] * dims[j + 1]),
    },
    shared: {
      formula: 'dp[i][k] + dp[k][j] for k in i … j-1',
      flawed: true,
      options: (_, [i, j]) =>
        range(i, j).map((k) => ({
          reads: [
            [i, k],
            [k, j],
          ],
          value: (left, right) => left + right,
        })),
    },
  },
  base: {
    zero: { formula: 'dp[i][i] = 0', value: (_, [i, j]) => (i === j ? 0 : undefined) },
    area: {
      formula: 'dp[i][i] = dims[i] * dims[i+1]',
      flawed: true,
      value: ({ dims }, [i, j]) => (i === j ? dims[i] * dims[i + 1] : undefined),
    },
    infinite: {
      formula: 'dp[i][i] = ∞',
      flawed: true,
      value: (_, [i, j]) => (i === j ? Infinity : undefined),
    },
  },
  order: { leftward, top, length, bottom },
  answer: {
    least: {
      formula: 'min(dp[0])',
      flawed: true,
      value: (chain, dp) => Math.min(...range(lengthOf(chain)).map((j) => dp([0, j]))),
    },
    more: {
      formula: 'dp[0][n-1] + dims[0] * dims[n]',
      flawed: true,
      value: ({ dims }, dp) => dp([0, dims.length - 2]) + dims[0] * dims[dims.length - 1],
    },
    whole: { formula: 'dp[0][n-1]', value: (chain, dp) => dp([0, lengthOf(chain) - 1]) },
  },
  solution: {
    state: 'range',
    choices: ['results'],
    merge: 'min',
    base: 'zero',
    order: 'length',
    answer: 'whole',
  },
};
