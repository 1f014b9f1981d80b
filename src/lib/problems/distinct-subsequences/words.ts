import { shorten } from '$lib/i18n/numbers';
import type { Words } from '$lib/lesson/words';
import { type Pair, prefixes } from './recurrence';

/** A count may have 300 digits. Only the sentence has room for them all. */
const MOST_DIGITS = 16;

export const words: Words<Pair, bigint> = {
  sentence({ input, state, cell, t }, { place, value }) {
    const kind = state[1] === 0 ? 'empty' : place;
    return t.rich(`solved.${kind}`, { ...prefixes.at(input, state), cell, value });
  },
  card({ input, state, name, t }, { role, reads: [rest], value }) {
    const { a } = prefixes.at(input, state);
    return {
      text: t.rich(`card.${role}`, { ...prefixes.at(input, rest), a }),
      formula: `${name(rest)} = ${shorten(value, MOST_DIGITS)}`,
    };
  },
  verdict: ({ moment, t }) =>
    t.rich('verdict', { ways: shorten(moment.answer as bigint, MOST_DIGITS) }),
};
