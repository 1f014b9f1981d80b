import { sum } from 'd3';
import { listed } from '$lib/i18n/numbers';
import { drawList, drawNumber } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { answerOf } from '$lib/recurrence/evaluate';
import type { Puzzle } from './input';
import { searchCalls, subsets } from './recurrence';
import { slips } from './slips';

export const practice: Practice<Puzzle, bigint> = {
  slips,
  facts(puzzle, [i, s], right, value) {
    const x = puzzle.nums[i - 1] ?? 0;
    const before = (total: number): bigint => (i === 0 || total < 0 ? 0n : right([i - 1, total]));
    const [skip, take] = [before(s), before(s - x)];
    const numbers = listed(puzzle.nums.slice(0, i));
    return { x, s, rest: s - x, skip, take, extra: value - skip, numbers, target: puzzle.target };
  },
  candidate(draw) {
    const nums = drawList(draw, drawNumber(draw, 4, 5), 0, 4);
    // A goal of up to 7 keeps the row short enough to do by hand.
    const goal = Math.min(sum(nums), drawNumber(draw, 2, 7));
    return { nums, target: BigInt(2 * goal - sum(nums)) };
  },
  tempting: ['max-for-sum', 'or-for-sum', 'overwrote', 'used-twice', 'no-reduction'],
  // The ways must differ in more than the signs of zeros.
  suits: ({ nums, target }) =>
    Number(answerOf(subsets({ nums: nums.filter(Boolean), target }))) > 1,
  sizeOf: ({ nums }) => nums.length,
  // The reader's numbers, cut or repeated, with the nearest target that needs a table.
  resized(puzzle, n) {
    const nums = Array.from({ length: n }, (_, index) => puzzle.nums[index % puzzle.nums.length]);
    const total = sum(nums);
    const target = Math.max(-total, Math.min(Number(puzzle.target), total));
    return { nums, target: BigInt(target + ((target + total) % 2)) };
  },
  calls: ({ nums }) => ({
    search: searchCalls(nums.length),
    memo: BigInt(1 + 2 * branchingStates(nums)),
  }),
};

/** The states (index, sum) that still have a sign to choose: one for each sum of a subset. */
function branchingStates(nums: number[]): number {
  let states = 0;
  // Bit s is set if some subset of the numbers so far adds up to s.
  let sums = 1n;
  for (const x of nums) {
    states += sums.toString(2).replaceAll('0', '').length;
    sums |= sums << BigInt(x);
  }
  return states;
}
