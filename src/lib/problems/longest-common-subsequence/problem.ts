import { range } from 'd3';
import { text } from '$lib/input/text';
import { figuresOf } from '$lib/lesson/figures';
import { solutionInspector } from '$lib/lesson/inspector';
import type { Problem } from '$lib/lesson/problem';
import { twoRows } from './pictures';
import { memo, type Pair, prefixes, table } from './recurrence';
import { rollingWords, words } from './words';

const { sheet, tree } = prefixes;

const pair = (text1: string, text2: string): Pair => ({ text1: [...text1], text2: [...text2] });

export const problem: Problem<Pair> = {
  fields: { text1: text({ most: 1000 }), text2: text({ most: 1000 }) },
  defaults: pair('start', 'saint'),
  presets: {
    gaps: pair('start', 'saint'),
    repeats: pair('ant', 'banana'),
    reversed: pair('stop', 'pots'),
    unrelated: pair('mouse', 'cat'),
    empty: pair('', 'word'),
  },
  /** Two strands of DNA. With only four letters, there is much to join. Seeds depend on this. */
  random(draw) {
    const strand = (): string[] => range(5).map(() => 'ACGT'[Math.floor(draw() * 4)]);
    return { text1: strand(), text2: strand() };
  },
  figures: figuresOf<Pair, number>({
    memo: { solver: memo, words, tree, sheet },
    table: { solver: table, words, sheet, inspector: solutionInspector },
    rolling: { solver: table, words: rollingWords, sheet: twoRows },
  }),
  defaultMethod: 'table',
  tones: { join: 'violet', above: 'blue', left: 'orange' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
