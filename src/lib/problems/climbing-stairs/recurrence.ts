import { total } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, copy, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Staircase = { n: number };

/** The ways to reach stair i: those that end with a stride of one, and those that end with two. */
export const ways = ({ n }: Staircase): Recurrence<bigint> => ({
  combine: total,
  goals: [[n]],
  at: ([i]) => (i < 2 ? base(1n) : cases('add', [copy('one', [i - 1]), copy('two', [i - 2])])),
});

export const search = new Solver(ways, () => ({ name: 'ways' }));
export const memo = new Solver(ways, ({ n }) => ({ name: 'ways', memo: { size: [n + 1] } }));
export const table = new Solver(ways, ({ n }) => ({ size: [n + 1], order: [rising([0], n)] }));
