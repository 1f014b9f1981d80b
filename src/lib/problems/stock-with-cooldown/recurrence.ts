import { recurrence } from '$content/stock-with-cooldown/recurrence.dp';
import { TableSolver } from '$lib/recurrence/solver';

export type Market = { prices: number[] };

/** The rows: a day ends with no share, or with one. */
export const [CASH, HOLD] = [0, 1];
export const ROW_NAMES = ['CASH', 'HOLD'];

/** The best balance, sales less purchases, with which day i can end in each row. */
export const best = recurrence<Market, number>;

export const table = new TableSolver(best, ({ prices }) => ({
  size: [2, prices.length],
  order: prices.map((_, i) => ({ first: [CASH, i], stride: [1, 0], length: 2 })),
}));
