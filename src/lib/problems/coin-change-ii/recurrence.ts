import { recurrence } from '$content/coin-change-ii/recurrence.dp';
import type { Bill } from '$lib/families/coins';
import { forward, fullTable, type Knapsack, oneRow } from '$lib/families/knapsack';
import { TableSolver } from '$lib/recurrence/solver';

/** The handfuls that make exactly a from the first i kinds of coin. */
export const ways = recurrence<Bill, bigint>;

export const knapsackOf = ({ amount, coins }: Bill): Knapsack => ({ sizes: coins, limit: amount });

export const table = new TableSolver(ways, (bill) => fullTable(knapsackOf(bill), 0n));
export const sweep = new TableSolver(ways, (bill) => oneRow(knapsackOf(bill), 0n, forward));
