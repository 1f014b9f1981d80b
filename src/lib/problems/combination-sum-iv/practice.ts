import { range, shuffler, sort } from 'd3';
import type { Practice } from '$lib/lesson/practice';
import { base } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import type { Goal } from './recurrence';

/** What Coin Change II's loops count, with the numbers outside. */
function handfuls(nums: number[], target: number): bigint {
  const dp = range(target + 1).map((t): bigint => (t === 0 ? 1n : 0n));
  for (const x of nums) for (let t = x; t <= target; t++) dp[t] += dp[t - x];
  return dp[target];
}

/** A slip that works out a sum's count from the cells that its last numbers lead back to. */
function counting(
  count: (rests: bigint[], t: number, nums: number[]) => bigint,
): Slip<Goal, bigint> {
  return {
    rule: (right, [t], { nums }) =>
      t > 0 ? reworked(right, (...rests) => count(rests, t, nums)) : undefined,
  };
}

const slips: Record<string, Slip<Goal, bigint>> = {
  handfuls: counting((_, t, nums) => handfuls(nums, t)),
  'plus-one': counting((rests) => rests.reduce((count, rest) => count + rest + 1n, 0n)),
  'max-for-sum': counting((rests) => rests.reduce((a, b) => (a > b ? a : b), 0n)),
  'empty-zero': { rule: (_, [t]) => (t === 0 ? base(0n) : undefined) },
};

export const practice: Practice<Goal, bigint> = {
  slips,
  facts: (_, [sum]) => ({ sum }),
  candidate: (draw) => ({
    nums: sort(shuffler(draw)(range(1, 10)).slice(0, 3)),
    target: 11 + Math.floor(draw() * 8),
  }),
  forClass: (draw) => ({ nums: sort(shuffler(draw)(range(1, 13)).slice(0, 4)), target: 13 }),
  tempting: ['handfuls', 'plus-one', 'max-for-sum'],
  sizeOf: ({ target }) => target,
  resized: ({ nums }, target) => ({ nums, target }),
};
