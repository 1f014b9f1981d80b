import { range, sum } from 'd3';
import { type Derivation, reading, type Situation } from '$lib/builder/derivation';
import { rowOrders } from '$lib/families/knapsack-parts';
import { only } from '$lib/input/domain';
import { valuesOf } from '$lib/recurrence/evaluate';
import { domain } from './domain';
import { goalOf, obstacle } from './goal';
import type { Puzzle } from './input';
import { knapsackOf, subsets } from './recurrence';

/** The situations part ways after this many numbers. */
const SEEN = 2;
/** The capacity at which cells are counted. */
const CAPACITY = 50;

const capacityOf = (puzzle: Puzzle): number => goalOf(puzzle) ?? 0;

/** The counts after the first numbers, from a sum of 0 up to the capacity. */
function rowSoFar({ input }: Situation<Puzzle>): bigint[] {
  const dp = valuesOf(subsets(input));
  return range(capacityOf(input) + 1).map((s) => dp([SEEN, s]));
}

const ahead = ({ input }: Situation<Puzzle>): unknown => [input.nums.slice(SEEN), goalOf(input)];

export const derivation: Derivation<Puzzle, number> = {
  domain: {
    ...only(domain, (puzzle) => !obstacle(puzzle)),
    // A zero makes a puzzling example, so it is shown only where nothing else breaks the rule.
    size: (puzzle) => domain.size(puzzle) + (puzzle.nums.includes(0) ? 100 : 0),
  },
  state: {
    full: {
      formula: 'dp[i]',
      situations: [
        { input: { nums: [1, 1, 2], target: 2n } },
        { input: { nums: [2, 2, 2], target: 0n } },
      ],
      keeps: (situation) => [rowSoFar(situation).at(-1), ahead(situation)],
    },
    count: { formula: 'dp[i][s]', cells: (n) => BigInt((n + 1) * (CAPACITY + 1)) },
    possible: {
      formula: 'dp[i][s]',
      situations: [
        { input: { nums: [1, 1, 2], target: -2n } },
        { input: { nums: [1, 2, 2], target: -3n } },
      ],
      keeps: (situation) => [rowSoFar(situation).map(Boolean), ahead(situation)],
    },
    subset: { formula: 'dp[i][P]', cells: (n) => 2n ** BigInt(n + 1) - 1n },
  },
  sizes: [10, 15, 20],
  choices: {
    again: {
      formula: 'dp[i][s - x] if x <= s',
      flawed: true,
      options: ({ nums }, [i, s]) => (nums[i - 1] <= s ? [reading([i, s - nums[i - 1]])] : []),
    },
    take: {
      formula: 'dp[i - 1][s - x] if x <= s',
      options: ({ nums }, [i, s]) => (nums[i - 1] <= s ? [reading([i - 1, s - nums[i - 1]])] : []),
    },
    more: {
      formula: 'dp[i - 1][s - x] + 1 if x <= s',
      flawed: true,
      options: ({ nums }, [i, s]) =>
        nums[i - 1] <= s ? [reading([i - 1, s - nums[i - 1]], (ways) => ways + 1)] : [],
    },
    minus: {
      formula: 'dp[i - 1][s + x] if s + x <= capacity',
      flawed: true,
      options(puzzle, [i, s]) {
        const before = s + puzzle.nums[i - 1];
        return before <= capacityOf(puzzle) ? [reading([i - 1, before])] : [];
      },
    },
    skip: { formula: 'dp[i - 1][s]', options: (_, [i, s]) => [reading([i - 1, s])] },
  },
  base: {
    zeros: { formula: 'dp[0][s] = 0', flawed: true, value: (_, [i]) => (i === 0 ? 0 : undefined) },
    column: {
      formula: 'dp[i][0] = 1; dp[0][s] = 0 if s > 0',
      flawed: true,
      value: (_, [i, s]) => (s === 0 ? 1 : i === 0 ? 0 : undefined),
    },
    empty: {
      formula: 'dp[0][0] = 1; dp[0][s] = 0 if s > 0',
      value: (_, [i, s]) => (i === 0 ? Number(s === 0) : undefined),
    },
    ones: { formula: 'dp[0][s] = 1', flawed: true, value: (_, [i]) => (i === 0 ? 1 : undefined) },
  },
  order: rowOrders(knapsackOf, 's', 'capacity'),
  answer: {
    target: {
      formula: 'dp[n][target] if target >= 0 else 0',
      flawed: true,
      value: ({ nums, target }, dp) => (target >= 0 ? dp([nums.length, Number(target)]) : 0),
    },
    column: {
      formula: 'sum(dp[i][capacity] for i in 0 … n)',
      flawed: true,
      value: (puzzle, dp) => sum(range(puzzle.nums.length + 1), (i) => dp([i, capacityOf(puzzle)])),
    },
    corner: {
      formula: 'dp[n][capacity]',
      value: (puzzle, dp) => dp([puzzle.nums.length, capacityOf(puzzle)]),
    },
  },
  solution: {
    state: 'count',
    choices: ['take', 'skip'],
    merge: 'sum',
    base: 'empty',
    order: 'rightward',
    answer: 'corner',
  },
};
