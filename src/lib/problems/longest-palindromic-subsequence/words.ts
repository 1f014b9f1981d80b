import { visible } from '$lib/families/prefixes';
import type { Params } from '$lib/i18n/translate';
import type { Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import type { Word } from './recurrence';

/** A longer range shows only its two ends. */
const LONGEST_RANGE = 9;
const SHOWN_END = 3;

/** For messages: the letters of a range, and its ends `a` and `b`. */
export function about({ s }: Word, [i, j]: State): Params {
  const all = s.slice(i, j + 1).map(visible);
  const shown =
    all.length > LONGEST_RANGE ? [...all.slice(0, SHOWN_END), '…', ...all.slice(-SHOWN_END)] : all;
  return { letters: shown.join(''), a: visible(s[i]), b: visible(s[j]) };
}

export const words: Words<Word, number> = {
  sentence: ({ input, state, cell, t }, { place, value }) =>
    t.rich(`solved.${place}`, { ...about(input, state), cell, value }),
  card: ({ input, state, t }, { role }) => ({ text: t.rich(`card.${role}`, about(input, state)) }),
};
