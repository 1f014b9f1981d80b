import { range, sum } from 'd3';
import type { Drill } from '$lib/practice/exercise';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';
import { type Facts, rightCount, slips } from './slips';

type Rule = (facts: Facts) => bigint | false;

/** The count for `goal` by a table whose cells follow `rule`, starting from `empty` at sum 0. */
function countBy(nums: number[], goal: number, rule: Rule, empty: bigint = 1n): bigint {
  let row = range(goal + 1).map((s) => (s === 0 ? empty : 0n));
  for (const x of nums) {
    const above = row;
    row = above.map((_, s) => {
      const facts = { x, s, goal, before: (sum: number): bigint => above[sum] ?? 0n };
      const slipped = rule(facts);
      return slipped === false ? rightCount(facts) : slipped;
    });
  }
  return row[goal];
}

export const drill: Drill<Puzzle> = {
  candidate(draw) {
    const nums = Array.from({ length: 4 + Math.floor(draw() * 2) }, () => Math.floor(draw() * 5));
    // A goal of up to 7 keeps the row short enough to do by hand.
    const goal = Math.min(sum(nums), 2 + Math.floor(draw() * 6));
    return { nums, target: BigInt(2 * goal - sum(nums)) };
  },
  solve: (puzzle) => countBy(puzzle.nums, goalOf(puzzle) ?? 0, rightCount),
  mistakes(puzzle) {
    const { nums, target } = puzzle;
    const goal = goalOf(puzzle) ?? 0;
    return [
      ...Object.entries(slips).map(([id, rule]) => ({ id, value: countBy(nums, goal, rule) })),
      { id: 'empty-zero', value: countBy(nums, goal, rightCount, 0n) },
      { id: 'no-reduction', value: countBy(nums, Math.abs(Number(target)), rightCount) },
    ];
  },
  tempting: ['max-for-sum', 'or-for-sum', 'overwrote', 'used-twice', 'no-reduction'],
};
