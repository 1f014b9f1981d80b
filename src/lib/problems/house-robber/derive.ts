import { range } from 'd3';
import { type Derivation, reading, type Situation } from '$lib/builder/derivation';
import { rising } from '$lib/recurrence/order';
import { domain } from './domain';
import type { Houses } from './recurrence';

const street = [5, 3, 8, 9, 6, 1, 2, 7];

/** One house has been robbed. What is left is the street beyond its neighbour. */
function afterRobbing(house: number): Situation<Houses> {
  return { input: { nums: street.slice(house + 1) }, facts: { house, count: 1 } };
}

/** How many sets of n houses have no two neighbours. */
function safeSets(n: number): bigint {
  return range(n).reduce(([before, last]) => [last, before + last], [1n, 1n])[1];
}

export const derivation: Derivation<Houses, number> = {
  domain,
  state: {
    count: {
      formula: 'dp[k]',
      situations: [afterRobbing(1), afterRobbing(4)],
      keeps: ({ facts }) => facts?.count,
    },
    first: { formula: 'dp[i]', cells: (n) => BigInt(n + 1) },
    set: { formula: 'dp[robbed]', cells: safeSets },
  },
  sizes: [8, 30, 100],
  choices: {
    leave: { formula: 'dp[i - 1]', options: (_, [i]) => [reading([i - 1])] },
    'next-door': {
      formula: 'dp[i - 1] + nums[i - 1]',
      flawed: true,
      options: ({ nums }, [i]) => [reading([i - 1], (rest) => rest + nums[i - 1])],
    },
    take: {
      formula: 'dp[i - 2] + nums[i - 1]',
      options: ({ nums }, [i]) => [reading([i - 2], (rest) => rest + nums[i - 1])],
    },
    again: {
      formula: 'dp[i] + nums[i - 1]',
      flawed: true,
      options: ({ nums }, [i]) => [reading([i], (rest) => rest + nums[i - 1])],
    },
    neither: { formula: 'dp[i - 2]', options: (_, [i]) => [reading([i - 2])] },
  },
  base: {
    ones: { formula: 'dp[0] = dp[1] = 1', flawed: true, value: (_, [i]) => [1, 1][i] },
    empty: { formula: 'dp[0] = 0', flawed: true, value: (_, [i]) => [0][i] },
    single: { formula: 'dp[0] = 0; dp[1] = nums[0]', value: ({ nums }, [i]) => [0, nums[0]][i] },
    zeros: { formula: 'dp[0] = dp[1] = 0', flawed: true, value: (_, [i]) => [0, 0][i] },
  },
  order: { up: { formula: 'for i in 0 … n', order: ({ nums }) => [rising([0], nums.length)] } },
  answer: { last: { formula: 'dp[n]', value: ({ nums }, dp) => dp([nums.length]) } },
  solution: {
    state: 'first',
    choices: ['leave', 'take'],
    merge: 'max',
    base: 'single',
    order: 'up',
    answer: 'last',
  },
};
