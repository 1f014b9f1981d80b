import { recurrence } from '$content/repeated-subarray/recurrence.dp';
import { Prefixes } from '$lib/families/prefixes';
import { TableSolver } from '$lib/recurrence/solver';

export type Pair = { nums1: number[]; nums2: number[] };

/** The longest run at the end of both the first i of nums1 and the first j of nums2. Any cell may win. */
export const shared = recurrence<Pair, number>;

export const prefixes = new Prefixes('nums1', 'nums2');

export const table = new TableSolver<Pair, number>(shared, prefixes.byRows);
