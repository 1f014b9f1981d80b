import { range } from 'd3';
import { numberList } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { type Pair, table } from './recurrence';
import { words } from './words';

const LARGEST = 999;

const list = numberList({
  most: 1000,
  check(value, text) {
    if (value < 0 || value > LARGEST)
      throw new Refusal('input.bounds', { text, low: 0, high: LARGEST });
  },
});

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
    const nums = (): number[] => range(5).map(() => 1 + Math.floor(draw() * 3));
    return { nums1: nums(), nums2: nums() };
  },
  figures: figuresOf<Pair, number>({ table: { solver: table, words, sheet } }),
  defaultMethod: 'table',
  tones: { extend: 'violet' },
  practice: () => import('./practice'),
};
