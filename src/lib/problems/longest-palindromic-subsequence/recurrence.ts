import { recurrence } from '$content/longest-palindromic-subsequence/recurrence.dp';
import { byRows } from '$lib/families/range';
import { TableSolver } from '$lib/recurrence/solver';

export type Word = { s: string[] };

/** The length of the longest palindrome that can be picked out of s[i..j]. */
export const longest = recurrence<Word, number>;

export const table = new TableSolver(longest, ({ s }) => ({
  size: [s.length, s.length],
  order: byRows(s.length),
}));
