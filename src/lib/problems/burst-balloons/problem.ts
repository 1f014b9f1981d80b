import { range } from 'd3';
import { numberList } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { type Balloons, table } from './recurrence';
import { words } from './words';

/** A hundred bursts of this size still add up within 32 bits. */
const LARGEST = 100;

const defaults: Balloons = { nums: [4, 1, 6, 7] };

export const problem: Problem<Balloons> = {
  fields: {
    nums: numberList({
      least: 1,
      most: 100,
      check(value, text) {
        if (value < 0 || value > LARGEST)
          throw new Refusal('input.notBalloon', { text, limit: LARGEST });
      },
    }),
  },
  defaults,
  presets: {
    greedy: defaults,
    middle: { nums: [5, 9, 5] },
    zero: { nums: [3, 0, 4, 2] },
    tie: { nums: [1, 1, 1, 1] },
  },
  /** Exercises are drawn from this too, so seeds depend on it. */
  random: (draw) => ({ nums: range(4).map(() => 1 + Math.floor(draw() * 8)) }),
  figures: figuresOf<Balloons, number>({ table: { solver: table, words, sheet, cards: 3 } }),
  defaultMethod: 'table',
  tones: { last: 'violet', left: 'blue', right: 'orange' },
  practice: () => import('./practice'),
};
