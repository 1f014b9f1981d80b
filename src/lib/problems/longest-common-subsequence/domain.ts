import { type Domain, letters, listsOf, recordsOf } from '$lib/input/domain';
import type { Pair } from './recurrence';

const text = listsOf(letters(2), [1, 4], 1000);

export const domain: Domain<Pair> = recordsOf({ text1: text, text2: text });
