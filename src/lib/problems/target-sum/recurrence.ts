import {
  backward,
  forward as leftToRight,
  fullTable,
  type Knapsack,
  oneRow,
} from '$lib/families/knapsack';
import { total } from '$lib/recurrence/combine';
import { base, cases, copy, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';
import { goalOf } from './goal';
import type { Puzzle } from './input';

/** The choices of signs for nums[i..] that lead from `sum` to the target. */
export const ways = ({ nums, target }: Puzzle): Recurrence<bigint> => ({
  combine: total,
  goals: [[0, 0]],
  at: ([i, sum]) =>
    i === nums.length
      ? base(BigInt(sum) === target ? 1n : 0n)
      : cases('add', [copy('plus', [i + 1, sum + nums[i]]), copy('minus', [i + 1, sum - nums[i]])]),
});

/** The subsets of the first i numbers that add up to s. */
export function subsets(puzzle: Puzzle): Recurrence<bigint> {
  const { nums } = puzzle;
  const goal = goalOf(puzzle);
  return {
    combine: total,
    goals: goal === undefined ? [] : [[nums.length, goal]],
    at([i, s]) {
      if (i === 0) return base(s === 0 ? 1n : 0n);
      const skip = copy<bigint>('skip', [i - 1, s]);
      const rest = s - nums[i - 1];
      return rest < 0 ? cases('copy', [skip]) : cases('add', [skip, copy('take', [i - 1, rest])]);
    },
  };
}

export const knapsackOf = (puzzle: Puzzle): Knapsack => ({
  sizes: puzzle.nums,
  limit: goalOf(puzzle),
});

export const search = new Solver(ways, () => ({ name: 'ways' }));
export const memo = new Solver(ways, () => ({ name: 'ways', memo: {} }));
export const table = new Solver(subsets, (puzzle) => fullTable(knapsackOf(puzzle), 0n));
export const sweep = new Solver(subsets, (puzzle) => oneRow(knapsackOf(puzzle), 0n, backward));
/** Wrong: by the time it is read, dp[s − x] may have used x already. */
export const forward = new Solver(subsets, (puzzle) => oneRow(knapsackOf(puzzle), 0n, leftToRight));

/** Each call makes two more until every number has a sign. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n + 1) - 1n;
}
