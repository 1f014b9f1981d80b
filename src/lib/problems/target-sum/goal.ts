import { sum } from 'd3';
import type { Puzzle } from './input';

/** Why no choice of signs can reach the target, if that is plain at once. */
export function obstacle({ nums, target }: Puzzle): 'high' | 'low' | 'odd' | undefined {
  const total = BigInt(sum(nums));
  if (target > total) return 'high';
  if (target < -total) return 'low';
  return (target + total) % 2n === 0n ? undefined : 'odd';
}

/** What the numbers with a plus sign must add up to: (target + sum) / 2. */
export function goalOf(puzzle: Puzzle): number | undefined {
  return obstacle(puzzle) ? undefined : (Number(puzzle.target) + sum(puzzle.nums)) / 2;
}
