import { recurrence } from '$content/longest-common-subsequence/recurrence.dp';
import { Prefixes } from '$lib/families/prefixes';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

export type Pair = { text1: string[]; text2: string[] };

/** The length of the longest subsequence shared by the first i letters of text1 and j of text2. */
export const common = recurrence<Pair, number>;

export const prefixes = new Prefixes('text1', 'text2');

export const memo = new RecursiveSolver(common, (pair) => ({
  name: 'common',
  memo: { size: prefixes.size(pair) },
}));
export const table = new TableSolver<Pair, number>(common, prefixes.byRows);
