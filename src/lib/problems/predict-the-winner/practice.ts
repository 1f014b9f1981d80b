import { range } from 'd3';
import { slips } from '$content/predict-the-winner/slips.dp';
import { listWork } from '$lib/families/list-work';
import { diagonal, fromTheTop } from '$lib/families/range';
import { operand } from '$lib/i18n/numbers';
import { drawList, drawNumber } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { falling } from '$lib/recurrence/order';
import { TableSolver } from '$lib/recurrence/solver';
import type { Game } from './input';
import { lead, rolling, searchCalls, square } from './recurrence';
import { numbersIn } from './words';

const topDown = new TableSolver(lead, (game) => ({
  size: square(game),
  order: fromTheTop(game.nums.length),
  start: () => 0,
}));
const leftward = new TableSolver(lead, (game) => {
  const n = game.nums.length;
  const rows = range(n - 2, -1, -1).map((i) => falling([i, n - 1], i + 1));
  return { ...rolling.plan(game), order: [diagonal(n), ...rows] };
});

export const practice: Practice<Game, number> = {
  slips: slips({
    'unfilled-below': { kind: 'plan', solvers: { table: topDown } },
    'stale-slot': { kind: 'plan', solvers: { rolling: leftward } },
  }),
  facts: ({ nums }, [i, j], right) => ({
    i,
    numbers: numbersIn(nums, [i, j]),
    a: nums[i],
    b: nums[j],
    below: operand(i < j ? right([i + 1, j]) : 0),
    beside: operand(i < j ? right([i, j - 1]) : 0),
    stale: operand(i + 1 < j ? right([i + 1, j - 1]) : 0),
  }),
  candidate: (draw) => ({ nums: drawList(draw, drawNumber(draw, 4, 5), 1, 12) }),
  tempting: [
    'greedy',
    'added-lead',
    'worse-end',
    'larger-number',
    'swapped-neighbours',
    'flipped-sign',
  ],
  ...listWork('nums'),
  // The memo makes the first call, and two from each range of more than one number.
  calls: ({ nums: { length: n } }) => ({ search: searchCalls(n), memo: BigInt(1 + n * (n - 1)) }),
};
