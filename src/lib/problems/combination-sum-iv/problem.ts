import { differentCoins } from '$lib/families/coins';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Goal, table } from './recurrence';
import { words } from './words';

const defaults: Goal = { nums: [1, 3, 4], target: 7 };

export const problem: Problem<Goal> = {
  fields: { nums: differentCoins(200), target: boundedNumber({ low: 0, high: 1000 }) },
  defaults,
  presets: {
    three: defaults,
    stairs: { nums: [1, 2], target: 7 },
    gaps: { nums: [3, 5], target: 11 },
    impossible: { nums: [2, 4], target: 7 },
  },
  random: (draw) => ({
    nums: [drawNumber(draw, 1, 2), drawNumber(draw, 3, 4), drawNumber(draw, 5, 6)],
    target: drawNumber(draw, 6, 9),
  }),
  figures: figuresOf<Goal, bigint>({
    table: { solver: table, words, sheet: tableSheet, layout: 'above', cards: 3 },
  }),
  defaultMethod: 'table',
  tones: { last: 'blue' },
  practice: () => import('./practice'),
};
