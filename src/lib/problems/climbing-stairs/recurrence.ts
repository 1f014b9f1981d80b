import { recurrence } from '$content/climbing-stairs/recurrence.dp';
import { rowUpTo } from '$lib/families/row';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

export type Staircase = { n: number };

/** The ways to reach stair i. */
export const ways = recurrence<Staircase, bigint>;

export const search = new RecursiveSolver(ways, () => ({ name: 'ways' }));
export const memo = new RecursiveSolver(ways, ({ n }) => ({
  name: 'ways',
  memo: { size: [n + 1] },
}));
export const table = new TableSolver(ways, ({ n }) => rowUpTo(n));
