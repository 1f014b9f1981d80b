import { range } from 'd3';
import { slips } from '$content/burst-balloons/slips.dp';
import { listWork } from '$lib/families/list-work';
import type { Practice } from '$lib/lesson/practice';
import { problem } from './problem';
import { type Balloons, padded } from './recurrence';

export const practice: Practice<Balloons, number> = {
  slips: slips(),
  facts(input, [i, j], right) {
    const v = padded(input);
    const sums = range(i + 1, j).map(
      (k) => `${right([i, k])} + ${right([k, j])} + ${v[i]}×${v[k]}×${v[j]}`,
    );
    const shown = sums.length > 5 ? [...sums.slice(0, 2), '…', sums.at(-1)] : sums;
    return { i, j, a: v[i], b: v[j], sums: shown.join(', ') };
  },
  candidate: problem.random,
  tempting: ['burst-first', 'split-after', 'least'],
  ...listWork('nums'),
};
