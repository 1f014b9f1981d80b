import { tooLargeToFollow, tooLargeToSearch } from '$lib/families/number-limits';
import { drawList, drawNumber } from '$lib/input/draw';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { type Game, rules } from './input';
import { memoSheet, ownTotalSheet, rollingSheet, tableSheet, tree } from './pictures';
import { memo, ownTotal, rolling, search, searchCalls, table } from './recurrence';
import { leadWords as words, ownTotalWords } from './words';

export const problem: Problem<Game> = {
  ...rules,
  presets: {
    greedy: { nums: [1, 5, 233, 7] },
    tie: { nums: [2, 4, 2] },
    second: { nums: [1, 5, 2] },
    disputed: { nums: [0, 0, 7, 6, 5, 6, 1] },
  },
  random: (draw) => ({ nums: drawList(draw, drawNumber(draw, 4, 6), 1, 20) }),
  figures: figuresOf<Game, number>({
    search: {
      solver: search,
      words,
      tree,
      tooLarge: ({ nums }, t) => tooLargeToSearch(nums.length, searchCalls(nums.length), t),
    },
    memo: { solver: memo, words, tree, sheet: memoSheet, tooLarge: tooLargeToFollow },
    table: { solver: table, words, sheet: tableSheet },
    rolling: {
      solver: rolling,
      words,
      sheet: rollingSheet,
      caption({ input, moment, t }) {
        const range = rolling.stateAt(input, moment);
        if (moment.atEnd) return [];
        return range
          ? t.rich('rolling.stands', { i: range[0], j: range[1] })
          : t.rich('rolling.key');
      },
    },
    'own-total': {
      solver: ownTotal,
      words: ownTotalWords,
      tree,
      sheet: ownTotalSheet,
      tooLarge: tooLargeToFollow,
    },
  }),
  defaultMethod: 'table',
  tones: { left: 'blue', right: 'orange' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
