import { prefixWords } from '$lib/families/prefix-words';
import { shorten } from '$lib/i18n/numbers';
import type { Words } from '$lib/lesson/words';
import { type Pair, prefixes } from './recurrence';

const usual: Words<Pair, bigint> = prefixWords(prefixes);

export const words: Words<Pair, bigint> = {
  ...usual,
  sentence: (told, worked) =>
    usual.sentence(told, told.state[1] === 0 ? { ...worked, place: 'empty' } : worked),
  // A count may have 300 digits. Only the sentence has room for them all.
  verdict: ({ moment, t }) => t.rich('verdict', { ways: shorten(moment.answer ?? 0, 16) }),
};
