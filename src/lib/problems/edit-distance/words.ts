import { prefixWords } from '$lib/families/prefix-words';
import type { Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import { type Pair, prefixes } from './recurrence';

/** Which base case a state is, as the last part of a message's key. */
export function baseKind([i, j]: State): 'delete' | 'insert' | 'empty' {
  return i > 0 ? 'delete' : j > 0 ? 'insert' : 'empty';
}

const usual: Words<Pair, number> = prefixWords(prefixes);

export const words: Words<Pair, number> = {
  ...usual,
  sentence(told, worked) {
    const place = worked.place === 'base' ? `base.${baseKind(told.state)}` : worked.place;
    return usual.sentence(told, { ...worked, place });
  },
};
