import { grouped } from '$lib/i18n/numbers';
import { drawList } from '$lib/input/draw';
import { numberList } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';
import { figuresOf } from '$lib/lesson/figures';
import { solutionInspector } from '$lib/lesson/inspector';
import type { Problem } from '$lib/lesson/problem';
import { memoSheet, rollingSheet, tableSheet, tree } from './pictures';
import { type Houses, memo, table } from './recurrence';
import { rollingWords, words } from './words';

const MOST_MONEY = 1000;

function checkMoney(money: bigint, text: string): void {
  if (money < 0n) throw new Refusal('input.negativeMoney', { text });
  if (money > MOST_MONEY) {
    throw new Refusal('input.largeMoney', { text, limit: grouped(MOST_MONEY) });
  }
}

const defaults: Houses = { nums: [5, 3, 8, 9, 6, 1, 2, 7] };

export const problem: Problem<Houses> = {
  fields: { nums: numberList({ most: 100, check: checkMoney }) },
  defaults,
  presets: {
    trap: defaults,
    gaps: { nums: [9, 1, 2, 8, 1, 2, 7] },
    rising: { nums: [2, 3, 4, 5, 6, 7] },
    tie: { nums: [1, 2, 4, 5, 2] },
  },
  random: (draw) => ({ nums: drawList(draw, 8, 1, 9) }),
  figures: figuresOf<Houses, number>({
    memo: { solver: memo, words, tree, sheet: memoSheet },
    table: {
      solver: table,
      words,
      sheet: tableSheet,
      layout: 'above',
      inspector: solutionInspector,
    },
    rolling: { solver: table, words: rollingWords, sheet: rollingSheet, layout: 'above' },
  }),
  defaultMethod: 'table',
  tones: { leave: 'blue', take: 'orange' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
