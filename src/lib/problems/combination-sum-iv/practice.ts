import { range, shuffler, sort } from 'd3';
import { slips } from '$content/combination-sum-iv/slips.dp';
import { drawNumber } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { reworked, type WrongRule } from '$lib/recurrence/slip';
import type { Goal } from './recurrence';

/** What Coin Change II's loops count, with the numbers outside. */
const handfuls: WrongRule<Goal, bigint> = (right, [target], { nums }) => {
  const dp = range(target + 1).map((t): bigint => (t === 0 ? 1n : 0n));
  for (const x of nums) for (let t = x; t <= target; t++) dp[t] += dp[t - x];
  return reworked(right, () => dp[target]);
};

export const practice: Practice<Goal, bigint> = {
  slips: { handfuls: { kind: 'rule', rule: handfuls }, ...slips() },
  facts: (_, [sum]) => ({ sum }),
  candidate: (draw) => ({
    nums: sort(shuffler(draw)(range(1, 10)).slice(0, 3)),
    target: drawNumber(draw, 11, 18),
  }),
  forClass: (draw) => ({ nums: sort(shuffler(draw)(range(1, 13)).slice(0, 4)), target: 13 }),
  tempting: ['handfuls', 'plus-one', 'max-for-sum'],
  sizeOf: ({ target }) => target,
  resized: ({ nums }, target) => ({ nums, target }),
};
