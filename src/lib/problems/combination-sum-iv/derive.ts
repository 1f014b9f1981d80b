import { range, sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { fitting } from '$lib/families/coins';
import { falling, rising } from '$lib/recurrence/order';
import { domain } from './domain';
import type { Goal } from './recurrence';

const goal: Goal = { nums: [1, 3, 4], target: 7 };

export const derivation: Derivation<Goal, number> = {
  domain,
  // Cells are counted for a target, with every number from 1 up to it.
  state: {
    kinds: { formula: 'dp[i][t]', cells: (target) => BigInt((target + 1) ** 2) },
    sum: { formula: 'dp[t]', cells: (target) => BigInt(target + 1) },
    written: {
      formula: 'dp[k]',
      situations: [
        { input: goal, state: [6], facts: { x: 1, count: 1, left: 6 } },
        { input: goal, state: [3], facts: { x: 4, count: 1, left: 3 } },
      ],
      keeps: ({ input, facts }) => [input, facts?.count],
    },
    sequence: { formula: 'dp[start]', cells: (target) => 2n ** BigInt(target) },
  },
  sizes: [8, 30, 200],
  choices: {
    ends: {
      formula: '2 * dp[t - x] for x in fits',
      flawed: true,
      options: ({ nums }, [t]) => fitting(nums, t).map((x) => reading([t - x], (rest) => 2 * rest)),
    },
    last: {
      formula: 'dp[t - x] for x in fits',
      options: ({ nums }, [t]) => fitting(nums, t).map((x) => reading([t - x])),
    },
    join: {
      formula: 'dp[k] * dp[t - k] for k in 1 … t - 1',
      flawed: true,
      options: (_, [t]) =>
        range(1, t).map((k) => ({ reads: [[k], [t - k]], value: (head, tail) => head * tail })),
    },
    counted: {
      formula: 'dp[t - x] + 1 for x in fits',
      flawed: true,
      options: ({ nums }, [t]) => fitting(nums, t).map((x) => reading([t - x], (rest) => rest + 1)),
    },
    nothing: { formula: 'dp[t]', flawed: true, options: (_, [t]) => [reading([t])] },
  },
  base: {
    zero: { formula: 'dp[0] = 0', flawed: true, value: (_, [t]) => (t === 0 ? 0 : undefined) },
    singles: {
      formula: 'dp[t] = 1 if t == 0 or t in nums',
      flawed: true,
      value: ({ nums }, [t]) => (t === 0 || nums.includes(t) ? 1 : undefined),
    },
    one: { formula: 'dp[0] = 1', value: (_, [t]) => (t === 0 ? 1 : undefined) },
  },
  order: {
    up: { formula: 'for t in 0 … target', order: ({ target }) => [rising([0], target)] },
    down: {
      formula: 'for t in target … 0',
      flawed: true,
      order: ({ target }) => [falling([target], 0)],
    },
  },
  answer: {
    last: { formula: 'dp[target]', value: ({ target }, dp) => dp([target]) },
    all: {
      formula: 'sum(dp[1:])',
      flawed: true,
      value: ({ target }, dp) => sum(range(1, target + 1), (t) => dp([t])),
    },
    largest: {
      formula: 'max(dp)',
      flawed: true,
      value: ({ target }, dp) => Math.max(...range(target + 1).map((t) => dp([t]))),
    },
  },
  solution: {
    state: 'sum',
    choices: ['last'],
    merge: 'sum',
    base: 'one',
    order: 'up',
    answer: 'last',
  },
};
