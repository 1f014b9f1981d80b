import { recurrence } from '$content/knapsack/recurrence.dp';
import { backward, fullTable, type Knapsack, oneRow } from '$lib/families/knapsack';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

export type Packing = { weights: number[]; values: number[]; capacity: number };

/** The most value from the first i items, within weight c. */
export const best = recurrence<Packing, number>;

export function shapeOf({ weights, capacity }: Packing): Knapsack {
  return { sizes: weights, limit: capacity };
}

export const memo = new RecursiveSolver(best, () => ({ name: 'best', memo: {} }));
export const table = new TableSolver(best, (packing) => fullTable(shapeOf(packing), 0));
export const sweep = new TableSolver(best, (packing) => oneRow(shapeOf(packing), 0, backward));
