import { recurrence } from '$content/min-cost-climbing-stairs/recurrence.dp';
import { rowUpTo } from '$lib/families/row';
import { TableSolver } from '$lib/recurrence/solver';

export type Stairs = { cost: number[] };

/** The least that it costs to reach stair i, before paying for it. The top is one past the last. */
export const cheapest = recurrence<Stairs, number>;

export const table = new TableSolver(cheapest, ({ cost }) => rowUpTo(cost.length));
