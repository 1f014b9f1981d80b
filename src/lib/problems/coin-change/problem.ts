import { type Bill, coinList } from '$lib/families/coins';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';
import { figuresOf } from '$lib/lesson/figures';
import { solutionInspector } from '$lib/lesson/inspector';
import type { Problem } from '$lib/lesson/problem';
import { memoSheet, tableSheet, tree } from './pictures';
import { memo, search, table } from './recurrence';
import { words } from './words';

const defaults: Bill = { coins: [1, 4, 6], amount: 9 };

export const problem: Problem<Bill> = {
  fields: {
    coins: coinList(12),
    amount: boundedNumber({ low: 0, high: 10_000, aliases: ['sum', 'target'] }),
  },
  defaults,
  presets: {
    greedy: defaults,
    gaps: { coins: [2, 5], amount: 9 },
    stuck: { coins: [3, 5], amount: 9 },
    impossible: { coins: [4, 6], amount: 9 },
  },
  random: (draw) => ({
    coins: [drawNumber(draw, 1, 2), drawNumber(draw, 3, 4), drawNumber(draw, 5, 7)],
    amount: drawNumber(draw, 7, 12),
  }),
  figures: figuresOf<Bill, number>({
    search: { solver: search, words, tree, cards: 3 },
    memo: { solver: memo, words, tree, sheet: memoSheet, cards: 3 },
    table: {
      solver: table,
      words,
      sheet: tableSheet,
      layout: 'above',
      cards: 3,
      caption: ({ moment, t }) => (moment.atEnd ? [] : t.rich('table.key')),
      inspector: solutionInspector,
    },
  }),
  defaultMethod: 'table',
  tones: { coin: 'blue' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
