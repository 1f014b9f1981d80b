import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Stairs, table } from './recurrence';
import { words } from './words';

const defaults: Stairs = { cost: [7, 2, 3, 4, 9, 1, 2, 8] };

export const problem: Problem<Stairs> = {
  fields: { cost: numberList({ least: 2, most: 1000, check: within(0, 999, 'input.cost') }) },
  defaults,
  presets: {
    trap: defaults,
    bottom: { cost: [2, 3, 1, 9, 2, 9] },
    tie: { cost: [3, 1, 2, 4, 2] },
    shortest: { cost: [5, 3] },
  },
  random: (draw) => ({ cost: drawList(draw, 8, 1, 9) }),
  figures: figuresOf<Stairs, number>({
    table: { solver: table, words, sheet: tableSheet, layout: 'above' },
  }),
  defaultMethod: 'table',
  tones: { one: 'blue', two: 'orange' },
  practice: () => import('./practice'),
};
