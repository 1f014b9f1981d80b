import { differentCoins } from '$lib/families/coins';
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
  random(draw) {
    const from = (low: number, count: number): number => low + Math.floor(draw() * count);
    return { nums: [from(1, 2), from(3, 2), from(5, 2)], target: from(6, 4) };
  },
  figures: figuresOf<Goal, bigint>({
    table: { solver: table, words, sheet: tableSheet, layout: 'above', cards: 3 },
  }),
  defaultMethod: 'table',
  tones: { last: 'blue' },
  practice: () => import('./practice'),
};
