import { recurrence } from '$content/coin-change/recurrence.dp';
import type { Bill } from '$lib/families/coins';
import { rowUpTo } from '$lib/families/row';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

/** The fewest coins that make exactly a. If no coin fits, that is the least of nothing: ∞. */
export const fewest = recurrence<Bill, number>;

export const search = new RecursiveSolver(fewest, () => ({ name: 'fewest' }));
export const memo = new RecursiveSolver(fewest, ({ amount }) => ({
  name: 'fewest',
  memo: { size: [amount + 1] },
}));
export const table = new TableSolver(fewest, ({ amount }) => rowUpTo(amount));
