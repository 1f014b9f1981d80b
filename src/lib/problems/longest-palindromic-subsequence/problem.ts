import { range } from 'd3';
import { Refusal } from '$lib/input/refusal';
import { text } from '$lib/input/text';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { table, type Word } from './recurrence';
import { words } from './words';

const word = (s: string): Word => ({ s: [...s] });

const letters = text({ most: 1000 });

/** An empty string has no range, and so no table. */
const read: typeof letters.read = (typed, ...rest) => {
  if (typed === '') throw new Refusal('input.noLetters');
  return letters.read(typed, ...rest);
};

export const problem: Problem<Word> = {
  fields: { s: { ...letters, read } },
  defaults: word('engine'),
  presets: {
    gaps: word('engine'),
    even: word('noon'),
    repeats: word('banana'),
    none: word('world'),
  },
  /** Exercises are drawn from this too, so seeds depend on it. */
  random: (draw) => ({ s: range(6).map(() => 'abcd'[Math.floor(draw() * 4)]) }),
  figures: figuresOf<Word, number>({ table: { solver: table, words, sheet } }),
  defaultMethod: 'table',
  tones: { both: 'violet', left: 'blue', right: 'orange' },
  practice: () => import('./practice'),
};
