import { range } from 'd3';
import { numberList } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Heap, table } from './recurrence';
import { words } from './words';

const HEAVIEST = 200;

const defaults: Heap = { stones: [3, 5, 3, 5, 3] };

export const problem: Problem<Heap> = {
  fields: {
    stones: numberList({
      most: 100,
      check(value, text) {
        if (value < 1 || value > HEAVIEST) {
          throw new Refusal('input.bounds', { text, low: 1, high: HEAVIEST });
        }
      },
    }),
  },
  defaults,
  presets: {
    greedy: defaults,
    even: { stones: [2, 3, 2, 3, 2] },
    uneven: { stones: [4, 4, 4] },
    boulder: { stones: [1, 9, 2] },
  },
  random: (draw) => ({ stones: range(4).map(() => 1 + Math.floor(draw() * 6)) }),
  figures: figuresOf<Heap, number>({ table: { solver: table, words, sheet: tableSheet } }),
  defaultMethod: 'table',
  tones: { take: 'blue', leave: 'orange' },
  practice: () => import('./practice'),
};
