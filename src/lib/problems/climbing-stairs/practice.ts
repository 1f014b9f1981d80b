import { slips } from '$content/climbing-stairs/slips.dp';
import { drawNumber } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import type { Staircase } from './recurrence';
import { brief } from './words';

export const practice: Practice<Staircase, bigint> = {
  slips: slips(),
  facts(_, [i], right): Record<string, number | string> {
    if (i < 2) return { i };
    return { i, near: i - 1, far: i - 2, one: brief(right([i - 1])), two: brief(right([i - 2])) };
  },
  candidate: (draw) => ({ n: drawNumber(draw, 7, 15) }),
  tempting: ['ground-zero', 'multiplied', 'plus-one'],
  sizeOf: ({ n }) => n,
  resized: (_, n) => ({ n }),
};
