import { range, shuffler } from 'd3';
import { text } from '$lib/input/text';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { type Pair, prefixes, table } from './recurrence';
import { words } from './words';

const pair = (s: string, t: string): Pair => ({ s: [...s], t: [...t] });

export const problem: Problem<Pair> = {
  fields: {
    s: text({ most: 1000, aliases: ['source', 'text', 'txt'] }),
    t: text({ most: 1000, aliases: ['target', 'pattern', 'pat'] }),
  },
  defaults: pair('banana', 'ban'),
  presets: {
    banana: pair('banana', 'ban'),
    equal: pair('aaaaa', 'aaa'),
    reversed: pair('banana', 'nab'),
    empty: pair('cat', ''),
  },
  /** t is picked from s, so there is always a way. Seeds depend on this. */
  random(draw) {
    const s = range(7).map(() => 'abc'[Math.floor(draw() * 3)]);
    const picked = shuffler(draw)(range(7)).slice(0, 3);
    return { s, t: s.filter((_, place) => picked.includes(place)) };
  },
  figures: figuresOf<Pair, bigint>({ table: { solver: table, words, sheet: prefixes.sheet } }),
  defaultMethod: 'table',
  tones: { skip: 'blue', use: 'violet' },
  practice: () => import('./practice'),
};
