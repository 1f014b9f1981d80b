import { sum } from 'd3';
import { slips } from '$content/partition-equal-subset-sum/slips.dp';
import { fullTable } from '$lib/families/knapsack';
import { listWork } from '$lib/families/list-work';
import { drawList } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { TableSolver } from '$lib/recurrence/solver';
import { knapsackOf, type Numbers, reaches } from './recurrence';

const trueOnTop = new TableSolver(reaches, (input) => fullTable(knapsackOf(input), true));

export const practice: Practice<Numbers, boolean> = {
  slips: slips({ 'at-most': { kind: 'plan', solvers: { table: trueOnTop } } }),
  facts({ nums }, [i, s]) {
    const x = nums[i - 1] ?? 0;
    return { i, s, x, rest: s - x };
  },
  candidate(draw) {
    for (;;) {
      const nums = drawList(draw, 4, 1, 8);
      if ([10, 12, 14].includes(sum(nums))) return { nums };
    }
  },
  // Each slip errs one way only, so to name any would give every exercise the same answer.
  tempting: [],
  ...listWork('nums'),
};
