import { sum } from 'd3';
import type { Drill } from '$lib/practice/exercise';
import type { Game } from '../input';
import { type Facts, rightLead, slips } from './slips';

type Rule = (facts: Facts) => number | undefined;

/** Player 1's lead by a table whose cells follow `rule`, and whose diagonal follows `base`. */
function leadBy(nums: number[], rule: Rule, base: (x: number) => number = (x) => x): number {
  const dp = nums.map((x) => nums.map(() => base(x)));
  for (let i = nums.length - 2; i >= 0; i--) {
    for (let j = i + 1; j < nums.length; j++) {
      const facts: Facts = {
        a: nums[i],
        b: nums[j],
        below: dp[i + 1][j],
        beside: dp[i][j - 1],
        sum: sum(nums.slice(i, j + 1)),
        stale: j - 1 > i ? dp[i + 1][j - 1] : undefined,
      };
      dp[i][j] = rule(facts) ?? rightLead(facts);
    }
  }
  return dp[0][nums.length - 1];
}

const greedy: Rule = ({ a, b, below, beside }) => (a >= b ? a - below : b - beside);

/** These two misread the answer rather than fill the table wrongly. */
const MISREADINGS = ['flipped-sign', 'own-total'];

export const drill: Drill<Game> = {
  candidate: (draw) => ({
    nums: Array.from({ length: 4 + Math.floor(draw() * 2) }, () => 1 + Math.floor(draw() * 12)),
  }),
  solve: ({ nums }) => leadBy(nums, rightLead),
  mistakes({ nums }) {
    const lead = leadBy(nums, rightLead);
    const inCells = Object.entries(slips).filter(([id]) => !MISREADINGS.includes(id));
    return [
      ...inCells.map(([id, rule]) => ({ id, value: leadBy(nums, rule) })),
      { id: 'flipped-sign', value: 0 - lead },
      { id: 'own-total', value: (lead + sum(nums)) / 2 },
      { id: 'diagonal-zero', value: leadBy(nums, rightLead, () => 0) },
      { id: 'greedy', value: leadBy(nums, greedy) },
    ];
  },
  tempting: [
    'greedy',
    'added-lead',
    'worse-end',
    'larger-number',
    'swapped-neighbours',
    'flipped-sign',
  ],
};
