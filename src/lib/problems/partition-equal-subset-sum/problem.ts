import { sum } from 'd3';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Numbers, table } from './recurrence';
import { caption, words } from './words';

const defaults: Numbers = { nums: [2, 3, 2, 3, 2] };

export const problem: Problem<Numbers> = {
  fields: { nums: numberList({ most: 200, check: within(1, 100) }) },
  defaults,
  presets: {
    even: defaults,
    none: { nums: [2, 3, 4, 7] },
    odd: { nums: [1, 2, 3, 5] },
    alone: { nums: [1, 5, 11, 5] },
  },
  random(draw) {
    const nums = drawList(draw, 4, 1, 5);
    // An even total, so that there is a table to fill.
    return { nums: nums.with(0, nums[0] + (sum(nums) % 2)) };
  },
  figures: figuresOf<Numbers, boolean>({
    table: { solver: table, words, sheet: tableSheet, caption },
  }),
  defaultMethod: 'table',
  tones: { take: 'blue', leave: 'orange' },
  practice: () => import('./practice'),
};
