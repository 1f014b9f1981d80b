import { range } from 'd3';
import { text } from '$lib/input/text';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { table, type Word } from './recurrence';
import { words } from './words';

const word = (s: string): Word => ({ s: [...s] });

export const problem: Problem<Word> = {
  fields: { s: text({ most: 1000 }) },
  defaults: word('engine'),
  presets: {
    gaps: word('engine'),
    even: word('noon'),
    repeats: word('banana'),
    none: word('world'),
  },
  /** Exercises are drawn from this too, so seeds depend on it. */
  random: (draw) => ({ s: range(6).map(() => 'abcd'[Math.floor(draw() * 4)]) }),
  figures: figuresOf<Word, number>({
    table: {
      solver: table,
      words,
      sheet,
      caption: ({ input, t }) => (input.s.length > 0 ? [] : t.rich('table.empty')),
    },
  }),
  defaultMethod: 'table',
  tones: { both: 'violet', left: 'blue', right: 'orange' },
  practice: () => import('./practice'),
};
