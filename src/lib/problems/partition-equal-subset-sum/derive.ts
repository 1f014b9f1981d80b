import { type Derivation, reading } from '$lib/builder/derivation';
import { byColumns, byRows, byRowsFromBottom } from '$lib/families/knapsack-orders';
import { answerOf } from '$lib/recurrence/evaluate';
import { domain } from './domain';
import { halfOf, isEven, knapsackOf, type Numbers, reaches } from './recurrence';

const four: Numbers = { nums: [3, 1, 2, 4] };

export const derivation: Derivation<Numbers, boolean> = {
  domain,
  state: {
    prefix: {
      formula: 'dp[i]',
      situations: [{ input: { nums: [1, 3, 4] } }, { input: { nums: [1, 7, 4] } }],
      keeps: ({ input: { nums } }) => [answerOf(reaches({ nums: nums.slice(0, 2) })), nums[2]],
    },
    count: {
      formula: 'dp[i][k]',
      situations: [
        { input: four, state: [1, 3], facts: { taken: 2, count: 1 } },
        { input: four, state: [1, 1], facts: { taken: 4, count: 1 } },
      ],
      keeps: ({ input, state, facts }) => [input, state?.[0], facts?.count],
    },
    group: { formula: 'dp[i][group]', cells: (n) => 2n ** BigInt(n + 1) - 1n },
    // The numbers average 10, so half of their total is 5n.
    sum: { formula: 'dp[i][s]', cells: (n) => BigInt((n + 1) * (5 * n + 1)) },
  },
  sizes: [12, 30, 200],
  choices: {
    take: {
      formula: 'dp[i - 1][s - x] if x <= s',
      options: ({ nums }, [i, s]) => (nums[i - 1] <= s ? [reading([i - 1, s - nums[i - 1]])] : []),
    },
    spare: {
      formula: 'dp[i][s - 1] if s > 0',
      flawed: true,
      options: (_, [i, s]) => (s > 0 ? [reading([i, s - 1])] : []),
    },
    again: {
      formula: 'dp[i][s - x] if x <= s',
      flawed: true,
      options: ({ nums }, [i, s]) => (nums[i - 1] <= s ? [reading([i, s - nums[i - 1]])] : []),
    },
    leave: { formula: 'dp[i - 1][s]', options: (_, [i, s]) => [reading([i - 1, s])] },
    two: {
      formula: 'dp[i - 2][s] if i >= 2',
      options: (_, [i, s]) => (i >= 2 ? [reading([i - 2, s])] : []),
    },
  },
  base: {
    all: {
      formula: 'dp[0][s] = True',
      flawed: true,
      value: (_, [i]) => (i === 0 ? true : undefined),
    },
    zero: { formula: 'dp[0][s] = (s == 0)', value: (_, [i, s]) => (i === 0 ? s === 0 : undefined) },
    none: {
      formula: 'dp[0][s] = False',
      flawed: true,
      value: (_, [i]) => (i === 0 ? false : undefined),
    },
  },
  order: {
    bottom: {
      formula: 'for i in n … 0, s in 0 … total // 2',
      flawed: true,
      order: (input) => byRowsFromBottom(knapsackOf(input)),
    },
    columns: {
      formula: 'for s in 0 … total // 2, i in 0 … n',
      order: (input) => byColumns(knapsackOf(input)),
    },
    rows: {
      formula: 'for i in 0 … n, s in 0 … total // 2',
      order: (input) => byRows(knapsackOf(input)),
    },
  },
  answer: {
    last: {
      formula: 'dp[n][total // 2]',
      flawed: true,
      value: (input, dp) => dp([input.nums.length, halfOf(input)]),
    },
    even: {
      formula: 'total % 2 == 0 and dp[n][total // 2]',
      value: (input, dp) => isEven(input) && dp([input.nums.length, halfOf(input)]),
    },
    either: {
      formula: 'total % 2 == 0 or dp[n][total // 2]',
      flawed: true,
      value: (input, dp) => isEven(input) || dp([input.nums.length, halfOf(input)]),
    },
  },
  solution: {
    state: 'sum',
    choices: ['take', 'leave'],
    merge: 'any',
    base: 'zero',
    order: 'rows',
    answer: 'even',
  },
};
