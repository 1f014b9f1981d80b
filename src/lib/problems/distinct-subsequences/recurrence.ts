import { recurrence } from '$content/distinct-subsequences/recurrence.dp';
import { Prefixes } from '$lib/families/prefixes';
import { TableSolver } from '$lib/recurrence/solver';

export type Pair = { s: string[]; t: string[] };

/** The ways to spell the first j letters of t with letters picked from the first i of s. */
export const spellings = recurrence<Pair, bigint>;

export const prefixes = new Prefixes('s', 't');

export const table = new TableSolver<Pair, bigint>(spellings, prefixes.byRows);
