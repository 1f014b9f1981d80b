import { BOTH_CASES, type Domain, letters, listsOf, only, recordsOf } from '$lib/input/domain';
import type { Pair } from './recurrence';

/** LeetCode promises that the answer fits in 32 bits. One row of floats is quick, and exact so far. */
function fitsAnInt({ s, t }: Pair): boolean {
  const ways = [1, ...t.map(() => 0)];
  for (const letter of s) {
    for (let j = t.length; j > 0; j--) if (letter === t[j - 1]) ways[j] += ways[j - 1];
  }
  return ways[t.length] < 2 ** 31;
}

const letter = letters(2, BOTH_CASES);

// A random t as long as s could hardly ever be spelled.
export const domain: Domain<Pair> = only(
  recordsOf({ s: listsOf(letter, [1, 5], 1000), t: listsOf(letter, [1, 3], 100) }),
  fitsAnInt,
);
