import { total } from '$lib/recurrence/combine';
import type { Filling } from '$lib/recurrence/fill';
import { falling, type Order, rising, type Round } from '$lib/recurrence/order';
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

type Pass = (i: number, x: number, goal: number) => Round;

/** The empty subset, then one pass for each number. */
function passes(puzzle: Puzzle, pass: Pass): Order {
  const goal = goalOf(puzzle);
  if (goal === undefined) return [];
  return [rising([0, 0], 0), ...puzzle.nums.map((x, index) => pass(index + 1, x, goal))];
}

function oneRow(puzzle: Puzzle, pass: Pass): Filling<bigint> {
  return {
    size: [(goalOf(puzzle) ?? 0) + 1],
    order: passes(puzzle, pass),
    slot: ([, s]) => [s],
    start: () => 0n,
  };
}

export const search = new Solver(ways, () => ({ name: 'ways' }));
export const memo = new Solver(ways, () => ({ name: 'ways', memo: {} }));
export const table = new Solver(subsets, (puzzle) => ({
  size: [puzzle.nums.length + 1, (goalOf(puzzle) ?? 0) + 1],
  order: passes(puzzle, (i, _, goal) => rising([i, 0], goal)),
  start: ([i]) => (i === 0 ? 0n : undefined),
}));
export const sweep = new Solver(subsets, (puzzle) =>
  oneRow(puzzle, (i, x, goal) => falling([i, goal], x)),
);
/** Wrong: by the time it is read, dp[s − x] may have used x already. */
export const forward = new Solver(subsets, (puzzle) =>
  oneRow(puzzle, (i, x, goal) => rising([i, x], goal)),
);

/** Each call makes two more until every number has a sign. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n + 1) - 1n;
}
