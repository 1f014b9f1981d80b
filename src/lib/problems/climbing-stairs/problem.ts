import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { memoSheet, rollingSheet, tableSheet, tree } from './pictures';
import { memo, search, type Staircase, table } from './recurrence';
import { rollingWords, words } from './words';

const defaults: Staircase = { n: 6 };
const inspector = { label: 'ways.tab', load: () => import('./CellWays.svelte') };

export const problem: Problem<Staircase> = {
  fields: { n: boundedNumber({ low: 1, high: 1000 }) },
  defaults,
  presets: { six: defaults, smallest: { n: 2 }, pattern: { n: 4 }, repeats: { n: 10 } },
  random: (draw) => ({ n: drawNumber(draw, 3, 9) }),
  figures: figuresOf<Staircase, bigint>({
    search: { solver: search, words, tree },
    memo: { solver: memo, words, tree, sheet: memoSheet },
    table: { solver: table, words, sheet: tableSheet, inspector },
    rolling: { solver: table, words: rollingWords, sheet: rollingSheet },
  }),
  defaultMethod: 'table',
  tones: { one: 'blue', two: 'orange' },
  practice: () => import('./practice'),
};
