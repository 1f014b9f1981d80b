import { type Bill, differentCoins } from '$lib/families/coins';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sweepSheet, tableSheet } from './pictures';
import { sweep, table } from './recurrence';
import { words } from './words';

const inspector = { label: 'handfuls.tab', load: () => import('./Counted.svelte') };

const defaults: Bill = { amount: 6, coins: [1, 2, 3] };

export const problem: Problem<Bill> = {
  fields: {
    amount: boundedNumber({ low: 0, high: 5000, aliases: ['sum', 'target'] }),
    coins: differentCoins(300),
  },
  defaults,
  presets: {
    seven: defaults,
    reversed: { amount: 6, coins: [3, 2, 1] },
    impossible: { amount: 7, coins: [2, 4] },
    dollar: { amount: 100, coins: [1, 5, 10, 25, 50] },
  },
  random: (draw) => ({
    amount: drawNumber(draw, 6, 9),
    coins: [drawNumber(draw, 1, 2), drawNumber(draw, 3, 4), drawNumber(draw, 5, 6)],
  }),
  figures: figuresOf<Bill, bigint>({
    table: { solver: table, words, sheet: tableSheet, inspector },
    sweep: { solver: sweep, words, sheet: sweepSheet, inspector, layout: 'above' },
  }),
  defaultMethod: 'table',
  tones: { take: 'blue', skip: 'orange' },
  practice: () => import('./practice'),
};
