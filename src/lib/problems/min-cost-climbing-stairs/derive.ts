import { range } from 'd3';
import { type Derivation, reading, type Situation } from '$lib/builder/derivation';
import { falling, rising } from '$lib/recurrence/order';
import { domain } from './domain';
import type { Stairs } from './recurrence';

const staircase = [7, 2, 3, 4, 9, 1, 2, 8];

/** Once a stair is paid for, the stairs above it are a staircase of their own, with two starts. */
function afterOneStride(from: number, to: number): Situation<Stairs> {
  return { input: { cost: staircase.slice(to + 1) }, facts: { from, to, strides: 1 } };
}

/** How many routes there are to all the stairs of n, and to the top. */
function routes(n: number): bigint {
  const ways = [1n, 2n];
  for (const i of range(2, n + 1)) ways[i] = ways[i - 1] + ways[i - 2];
  return ways.reduce((sum, each) => sum + each);
}

export const derivation: Derivation<Stairs, number> = {
  domain,
  state: {
    stair: { formula: 'dp[i]', cells: (n) => BigInt(n + 1) },
    strides: {
      formula: 'dp[k]',
      situations: [afterOneStride(1, 2), afterOneStride(1, 3)],
      keeps: ({ facts }) => facts?.strides,
    },
    route: { formula: 'dp[route]', cells: routes },
  },
  sizes: [8, 30, 100],
  choices: {
    landing: {
      formula: 'dp[i - 1] + cost[i] if i < n',
      flawed: true,
      options: ({ cost }, [i]) =>
        i < cost.length ? [reading([i - 1], (paid) => paid + cost[i])] : [],
    },
    one: {
      formula: 'dp[i - 1] + cost[i - 1]',
      options: ({ cost }, [i]) => [reading([i - 1], (paid) => paid + cost[i - 1])],
    },
    over: {
      formula: 'dp[i - 2] + cost[i - 1]',
      flawed: true,
      options: ({ cost }, [i]) => [reading([i - 2], (paid) => paid + cost[i - 1])],
    },
    two: {
      formula: 'dp[i - 2] + cost[i - 2]',
      options: ({ cost }, [i]) => [reading([i - 2], (paid) => paid + cost[i - 2])],
    },
  },
  base: {
    ones: { formula: 'dp[0] = dp[1] = 1', flawed: true, value: (_, [i]) => [1, 1][i] },
    bottom: {
      formula: 'dp[0] = 0; dp[1] = cost[0]',
      flawed: true,
      value: ({ cost }, [i]) => [0, cost[0]][i],
    },
    zeros: { formula: 'dp[0] = dp[1] = 0', value: (_, [i]) => [0, 0][i] },
  },
  order: {
    up: { formula: 'for i in 0 … n', order: ({ cost }) => [rising([0], cost.length)] },
    down: {
      formula: 'for i in n … 0',
      flawed: true,
      order: ({ cost }) => [falling([cost.length], 0)],
    },
  },
  answer: {
    last: { formula: 'dp[n - 1]', flawed: true, value: ({ cost }, dp) => dp([cost.length - 1]) },
    top: { formula: 'dp[n]', value: ({ cost }, dp) => dp([cost.length]) },
    smallest: {
      formula: 'min(dp)',
      flawed: true,
      value: ({ cost }, dp) => Math.min(...range(cost.length + 1).map((i) => dp([i]))),
    },
  },
  solution: {
    state: 'stair',
    choices: ['one', 'two'],
    merge: 'min',
    base: 'zeros',
    order: 'up',
    answer: 'top',
  },
};
