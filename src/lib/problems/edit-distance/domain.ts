import { type Domain, letters, listsOf, recordsOf } from '$lib/input/domain';
import type { Pair } from './recurrence';

const word = listsOf(letters(2), [0, 4], 500);

export const domain: Domain<Pair> = recordsOf({ word1: word, word2: word });
