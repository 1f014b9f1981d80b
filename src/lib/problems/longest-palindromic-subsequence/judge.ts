import { ranges } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import type { Layout } from '$lib/playground/check/meanings';
import { longest, type Word } from './recurrence';

/** Each round starts the ranges one letter further left. */
const oneRow = (start: number): Layout => ({
  isReused: true,
  state: ({ key, round }) => (key.length === 1 ? [start - round, key[0]] : undefined),
  key: ([, j]) => [j],
});

export const extras: Extras<Word> = {
  probes: [{ s: [...'abcbbdac'] }, { s: [...'baacabd'] }],
  meanings: ({ s }) =>
    ranges(
      'longest',
      longest({ s }),
      { name: 's', items: s },
      { layouts: [oneRow(s.length), oneRow(s.length - 1)] },
    ),
};
