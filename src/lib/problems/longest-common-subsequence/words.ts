import { prefixWords } from '$lib/families/prefix-words';
import type { Words } from '$lib/lesson/words';
import { type Pair, prefixes } from './recurrence';

export const words: Words<Pair, number> = prefixWords(prefixes);

/** What the listings call a row, while row `i` is worked out. */
export const rowName = (row: number, i: number): string => ['current', 'previous'][i - row] ?? '';

export const rollingWords: Words<Pair, number> = {
  ...words,
  name: ([row, j], [i]) => `${rowName(row, i)}[${j}]`,
  sentence(told, worked) {
    const [i, j] = told.state;
    return words.sentence(told, i > 0 && j === 0 ? { ...worked, place: 'newRow' } : worked);
  },
};
