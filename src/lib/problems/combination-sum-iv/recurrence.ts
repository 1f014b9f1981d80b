import { recurrence } from '$content/combination-sum-iv/recurrence.dp';
import { rowUpTo } from '$lib/families/row';
import { TableSolver } from '$lib/recurrence/solver';

export type Goal = { nums: number[]; target: number };

/** The sequences that add up to exactly t, counted by their last number. */
export const sequences = recurrence<Goal, bigint>;

export const table = new TableSolver(sequences, ({ target }) => rowUpTo(target));
