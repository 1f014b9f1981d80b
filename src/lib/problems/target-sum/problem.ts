import { sum } from 'd3';
import { tooLargeToFollow, tooLargeToSearch } from '$lib/families/number-limits';
import { drawList, drawNumber } from '$lib/input/draw';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { countWords, sweepWords } from './count-words';
import { forwardFigure } from './forward';
import { type Puzzle, rules } from './input';
import { memoSheet, sweepSheet, tableSheet, tree } from './pictures';
import { memo, search, searchCalls, sweep, table } from './recurrence';
import { goalCaption as caption } from './reduction';
import { signWords } from './sign-words';

const inspector = { label: 'subsets.tab', load: () => import('./Subsets.svelte') };

export const problem: Problem<Puzzle> = {
  ...rules,
  presets: {
    three: { nums: [1, 2, 3, 4, 5], target: 3n },
    ones: { nums: [1, 1, 1, 1, 1], target: 3n },
    zeros: { nums: [0, 0, 1, 2], target: 1n },
    odd: { nums: [1, 1, 1, 1], target: 3n },
  },
  random(draw) {
    const nums = drawList(draw, drawNumber(draw, 4, 5), 1, 4);
    // Some choice of signs reaches it, so there is always something to count.
    return { nums, target: BigInt(sum(nums, (x) => (draw() < 0.5 ? x : -x))) };
  },
  figures: figuresOf<Puzzle, bigint>({
    search: {
      solver: search,
      words: signWords,
      tree,
      tooLarge: ({ nums }, t) => tooLargeToSearch(nums.length, searchCalls(nums.length), t),
    },
    memo: {
      solver: memo,
      words: signWords,
      tree,
      sheet: memoSheet,
      takeTurns: true,
      tooLarge: tooLargeToFollow,
    },
    table: { solver: table, words: countWords, sheet: tableSheet, caption, inspector },
    sweep: {
      solver: sweep,
      words: sweepWords,
      sheet: sweepSheet,
      caption,
      inspector,
      layout: 'above',
    },
    forward: forwardFigure,
  }),
  defaultMethod: 'sweep',
  // To take a number into the subset is to give it a plus sign.
  tones: { plus: 'blue', minus: 'orange', take: 'blue', skip: 'orange' },
  practice: () => import('./practice'),
};
