import { numberList } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { tableSheet } from './pictures';
import { type Stairs, table } from './recurrence';
import { words } from './words';

const MOST_COST = 999;

function checkCost(cost: bigint, text: string): void {
  if (cost < 0n || cost > MOST_COST) throw new Refusal('input.cost', { text, limit: MOST_COST });
}

const defaults: Stairs = { cost: [7, 2, 3, 4, 9, 1, 2, 8] };

export const problem: Problem<Stairs> = {
  fields: { cost: numberList({ least: 2, most: 1000, check: checkCost }) },
  defaults,
  presets: {
    trap: defaults,
    bottom: { cost: [2, 3, 1, 9, 2, 9] },
    tie: { cost: [3, 1, 2, 4, 2] },
    shortest: { cost: [5, 3] },
  },
  random: (draw) => ({ cost: Array.from({ length: 8 }, () => 1 + Math.floor(draw() * 9)) }),
  figures: figuresOf<Stairs, number>({
    table: { solver: table, words, sheet: tableSheet, layout: 'above' },
  }),
  defaultMethod: 'table',
  tones: { one: 'blue', two: 'orange' },
  practice: () => import('./practice'),
};
