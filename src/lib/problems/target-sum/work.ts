import { sum } from 'd3';
import type { Work } from '$lib/chart/work';
import { goalOf } from './goal';
import type { Puzzle } from './input';

/** Each call makes two more until every number has a sign. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n + 1) - 1n;
}

/** What each method does for this input. The tests hold these to real runs. */
export function work(puzzle: Puzzle): Work {
  const goal = goalOf(puzzle);
  return {
    search: searchCalls(puzzle.nums.length),
    memo: BigInt(1 + 2 * branchingStates(puzzle.nums)),
    table: BigInt(goal === undefined ? 0 : 1 + puzzle.nums.length * (goal + 1)),
  };
}

/** The states (index, sum) that still have a sign to choose: one for each sum of a subset. */
function branchingStates(nums: number[]): number {
  let states = 0;
  // Bit s is set if some subset of the numbers so far adds up to s.
  let sums = 1n;
  for (const x of nums) {
    states += onesIn(sums);
    sums |= sums << BigInt(x);
  }
  return states;
}

function onesIn(bits: bigint): number {
  const digits = bits.toString(2);
  let ones = 0;
  for (let place = 0; place < digits.length; place++) if (digits[place] === '1') ones++;
  return ones;
}

/** The reader's numbers, cut or repeated to `n`, with the nearest target that needs a table. */
export function resized(puzzle: Puzzle, n: number): Puzzle {
  if (n === puzzle.nums.length) return puzzle;
  const nums = Array.from({ length: n }, (_, index) => puzzle.nums[index % puzzle.nums.length]);
  const total = sum(nums);
  const target = Math.max(-total, Math.min(Number(puzzle.target), total));
  return { nums, target: BigInt(target + ((target + total) % 2)) };
}
