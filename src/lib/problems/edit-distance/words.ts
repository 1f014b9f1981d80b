import type { Params } from '$lib/i18n/translate';
import { spelledOut, type Told, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import type { Pair } from './recurrence';

export const EMPTY = '∅';
/** A longer prefix shows only its end, because that is what a step is about. */
const LONGEST_PREFIX = 9;
const SHOWN_END = 6;

/** A letter that would leave no ink is given a sign, or else its number. */
export function visible(letter: string): string {
  if (letter === ' ') return '␣';
  if (!/^[\s\p{Cc}\p{Cf}]+$/u.test(letter)) return letter;
  return `U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function prefix(word: string[], length: number): string {
  const start = length > LONGEST_PREFIX ? length - SHOWN_END : 0;
  const letters = word.slice(start, length).map(visible).join('');
  return start > 0 ? `…${letters}` : letters || EMPTY;
}

/** A state's two prefixes, and their last letters `a` and `b`. */
export function prefixesAt({ word1, word2 }: Pair, [i, j]: State): Params {
  return {
    from: prefix(word1, i),
    to: prefix(word2, j),
    a: visible(word1[i - 1] ?? EMPTY),
    b: visible(word2[j - 1] ?? EMPTY),
  };
}

/** Which base case a state is, as the last part of a message's key. */
export function baseKind([i, j]: State): 'delete' | 'insert' | 'empty' {
  return i > 0 ? 'delete' : j > 0 ? 'insert' : 'empty';
}

const about = ({ input, state, cell }: Told<Pair>): Params => ({
  cell,
  ...prefixesAt(input, state),
});

export const words: Words<Pair, number> = {
  sentence(told, { state, place, value }) {
    const kind = place === 'base' ? `base.${baseKind(state)}` : place;
    return told.t.rich(`solved.${kind}`, { ...about(told), value });
  },
  card(told, option) {
    const { a, b } = about(told);
    const { role, reads } = option;
    return {
      text: told.t.rich(`card.${role}`, { ...prefixesAt(told.input, reads[0]), a, b }),
      formula: spelledOut(told, option, (rest) => (role === 'keep' ? rest : `${rest} + 1`)),
    };
  },
  call(told, role, caller) {
    const { a, b } = prefixesAt(told.input, caller ?? told.state);
    return told.t.rich(`call.${role || 'root'}`, { ...about(told), a, b });
  },
  hit: (told, value) => told.t.rich('hit', { ...about(told), value }),
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
