import { sum } from 'd3';
import { recurrence } from '$content/last-stone-weight-ii/recurrence.dp';
import { fullTable, type Knapsack } from '$lib/families/knapsack';
import { TableSolver } from '$lib/recurrence/solver';

export type Heap = { stones: number[] };

/** The last stone is the gap between two piles, and the lighter one weighs at most this. */
export const halfOf = ({ stones }: Heap): number => Math.floor(sum(stones) / 2);

/** The heaviest pile from the first i stones that weighs at most c. */
export const heaviest = recurrence<Heap, number>;

export const knapsackOf = (heap: Heap): Knapsack => ({ sizes: heap.stones, limit: halfOf(heap) });

export const table = new TableSolver(heaviest, (heap) => fullTable(knapsackOf(heap), 0));
