import { text } from '$lib/input/text';
import { figuresOf } from '$lib/lesson/figures';
import { solutionInspector } from '$lib/lesson/inspector';
import type { Problem } from '$lib/lesson/problem';
import { memo, type Pair, prefixes, table } from './recurrence';
import { words } from './words';

/** They share many letters, so most pairs have something to line up. Seeds depend on this list. */
const WORDS = `alert crate earth east heart later learn least near notes onset pearl plate rates
  react rest scare slate spare stare steal stone store tears tone trace train`.split(/\s+/);

const { sheet, tree } = prefixes;

const pair = (word1: string, word2: string): Pair => ({ word1: [...word1], word2: [...word2] });

export const problem: Problem<Pair> = {
  fields: { word1: text({ most: 500 }), word2: text({ most: 500 }) },
  defaults: pair('spark', 'parts'),
  presets: {
    shifted: pair('spark', 'parts'),
    swapped: pair('form', 'from'),
    unrelated: pair('mouse', 'cat'),
    empty: pair('', 'word'),
  },
  random(draw) {
    const pick = (): string => WORDS[Math.floor(draw() * WORDS.length)];
    return pair(pick(), pick());
  },
  figures: figuresOf<Pair, number>({
    memo: { solver: memo, words, tree, sheet, cards: 3 },
    table: { solver: table, words, sheet, cards: 3, inspector: solutionInspector },
  }),
  defaultMethod: 'table',
  tones: { replace: 'violet', delete: 'blue', insert: 'orange' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
