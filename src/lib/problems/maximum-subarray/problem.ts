import { checkNumber, type List } from '$lib/families/ending';
import { drawList } from '$lib/input/draw';
import { numberList } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { table } from './recurrence';
import { words } from './words';

const defaults: List = { nums: [2, -5, 4, -1, 3, -8, 5, -2] };

export const problem: Problem<List> = {
  fields: { nums: numberList({ most: 5000, check: checkNumber }) },
  defaults,
  presets: {
    dip: defaults,
    negative: { nums: [-4, -2, -7, -1, -3] },
    whole: { nums: [5, -2, 4, -3, 6] },
    even: { nums: [3, -3, 2, 2, -1] },
  },
  random: (draw) => ({ nums: drawList(draw, 8, -9, 9) }),
  figures: figuresOf<List, number>({ table: { solver: table, words, sheet, layout: 'above' } }),
  defaultMethod: 'table',
  tones: { extend: 'blue', restart: 'orange' },
  practice: () => import('./practice'),
};
