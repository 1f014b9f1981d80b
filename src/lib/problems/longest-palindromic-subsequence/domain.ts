import { type Domain, letters, listsOf, recordsOf } from '$lib/input/domain';
import type { Word } from './recurrence';

export const domain: Domain<Word> = recordsOf({ s: listsOf(letters(3), [1, 6], 1000) });
