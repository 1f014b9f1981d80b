import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Market, table } from './recurrence';
import { words } from './words';

const defaults: Market = { prices: [3, 6, 2, 7, 4, 5, 9] };

export const problem: Problem<Market> = {
  fields: { prices: numberList({ most: 5000, check: within(0, 1000, 'input.price') }) },
  defaults,
  presets: {
    trap: defaults,
    early: { prices: [1, 4, 5, 1, 6] },
    through: { prices: [1, 5, 4, 8] },
    falling: { prices: [9, 7, 4, 3, 1] },
  },
  random: (draw) => ({ prices: drawList(draw, 7, 1, 9) }),
  figures: figuresOf<Market, number>({
    table: { solver: table, words, sheet: tableSheet },
  }),
  defaultMethod: 'table',
  tones: { wait: 'blue', sell: 'orange', buy: 'violet' },
  practice: () => import('./practice'),
};
