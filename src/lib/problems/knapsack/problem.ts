import { grouped } from '$lib/i18n/numbers';
import { boundedNumber, type Field } from '$lib/input/field';
import { checkItems, itemList } from '$lib/input/items';
import { Refusal } from '$lib/input/refusal';
import { figuresOf } from '$lib/lesson/figures';
import { solutionInspector } from '$lib/lesson/inspector';
import type { Problem } from '$lib/lesson/problem';
import { LARGEST_CAPACITY, randomPacking } from './items';
import { memoSheet, sweepSheet, tableSheet, tree } from './pictures';
import { memo, type Packing, sweep, table } from './recurrence';
import { words } from './words';

/** The values of 200 items still add up within a 32-bit integer. */
const LARGEST = 1_000_000;

/** `negative` is the message that refuses a number below 0. */
function list(negative: string, aliases: string[]): Field<number[]> {
  return itemList({
    most: 200,
    aliases,
    check(value, text) {
      if (value < 0) throw new Refusal(negative, { text });
      if (value > LARGEST) throw new Refusal('input.large', { text, limit: grouped(LARGEST) });
    },
  });
}

const defaults: Packing = { weights: [3, 2, 3, 2, 1, 1], values: [7, 5, 8, 2, 4, 3], capacity: 6 };

export const problem: Problem<Packing> = {
  fields: {
    weights: list('input.negativeWeight', ['w', 'wt', 'wts', '重量']),
    values: list('input.negativeValue', ['v', 'val', 'vals', 'profit', 'profits', '价值', '價值']),
    capacity: boundedNumber({
      low: 0,
      high: LARGEST_CAPACITY,
      aliases: ['W', 'C', 'cap', 'bagweight', 'bagsize', 'bag_weight', '背包容量', '容量'],
    }),
  },
  check: ({ weights, values }) => checkItems({ weights, values }),
  defaults,
  presets: {
    ratio: defaults,
    spare: { weights: [2, 4, 3], values: [3, 9, 4], capacity: 5 },
    once: { weights: [1, 3, 4], values: [5, 4, 6], capacity: 6 },
    tenfold: { ...defaults, weights: defaults.weights.map((w) => w * 10), capacity: 60 },
  },
  random: (draw) => randomPacking(draw, 5),
  figures: figuresOf<Packing, number>({
    memo: { solver: memo, words, tree, sheet: memoSheet },
    table: { solver: table, words, sheet: tableSheet, inspector: solutionInspector },
    sweep: { solver: sweep, words, sheet: sweepSheet, layout: 'above' },
  }),
  defaultMethod: 'table',
  tones: { take: 'blue', leave: 'orange' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
