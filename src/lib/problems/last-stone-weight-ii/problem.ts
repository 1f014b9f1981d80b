import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Heap, table } from './recurrence';
import { words } from './words';

const defaults: Heap = { stones: [3, 5, 3, 5, 3] };

export const problem: Problem<Heap> = {
  fields: { stones: numberList({ most: 100, check: within(1, 200) }) },
  defaults,
  presets: {
    greedy: defaults,
    even: { stones: [2, 3, 2, 3, 2] },
    uneven: { stones: [4, 4, 4] },
    boulder: { stones: [1, 9, 2] },
  },
  random: (draw) => ({ stones: drawList(draw, 4, 1, 6) }),
  figures: figuresOf<Heap, number>({ table: { solver: table, words, sheet: tableSheet } }),
  defaultMethod: 'table',
  tones: { take: 'blue', leave: 'orange' },
  practice: () => import('./practice'),
};
