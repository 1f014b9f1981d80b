import { recurrence } from '$content/edit-distance/recurrence.dp';
import { Prefixes } from '$lib/families/prefixes';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

export type Pair = { word1: string[]; word2: string[] };

/** The fewest edits that turn the first i letters of word1 into the first j of word2. */
export const edits = recurrence<Pair, number>;

export const prefixes = new Prefixes('word1', 'word2');

export const memo = new RecursiveSolver(edits, (pair) => ({
  name: 'edits',
  memo: { size: prefixes.size(pair) },
}));
export const table = new TableSolver<Pair, number>(edits, prefixes.byRows);
