import { range } from 'd3';
import { recurrence } from '$content/rod-cutting/recurrence.dp';
import { rowUpTo } from '$lib/families/row';
import { TableSolver } from '$lib/recurrence/solver';

/** A piece of length k sells for prices[k − 1]. The rod is as long as the list. */
export type Rod = { prices: number[] };

/** The lengths that a piece of a rod of j can have. The last is the whole rod. */
export const lengths = (j: number): number[] => range(1, j + 1);

/** The most that a rod of length j can earn. */
export const revenue = recurrence<Rod, number>;

export const table = new TableSolver(revenue, ({ prices }) => rowUpTo(prices.length));
