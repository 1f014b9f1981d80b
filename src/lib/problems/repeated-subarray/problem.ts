import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { type Pair, table } from './recurrence';
import { words } from './words';

const list = numberList({ most: 1000, check: within(0, 999) });

const defaults: Pair = { nums1: [2, 1, 2, 3, 1, 2], nums2: [1, 2, 3, 3, 2] };

export const problem: Problem<Pair> = {
  fields: { nums1: { ...list, aliases: ['A'] }, nums2: { ...list, aliases: ['B'] } },
  defaults,
  presets: {
    middle: defaults,
    gaps: { nums1: [1, 0, 2, 0, 3], nums2: [1, 2, 3] },
    equal: { nums1: [7, 7, 7, 7], nums2: [7, 7, 7] },
    unrelated: { nums1: [1, 3, 5], nums2: [2, 4, 6] },
  },
  /** With only three values, there is much to match. Seeds depend on this. */
  random(draw) {
    const nums = (): number[] => drawList(draw, 5, 1, 3);
    return { nums1: nums(), nums2: nums() };
  },
  figures: figuresOf<Pair, number>({ table: { solver: table, words, sheet } }),
  defaultMethod: 'table',
  tones: { extend: 'violet' },
  practice: () => import('./practice'),
};
