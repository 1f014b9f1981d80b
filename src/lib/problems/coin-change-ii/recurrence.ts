import type { Bill } from '$lib/families/coins';
import { forward, fullTable, type Knapsack, oneRow } from '$lib/families/knapsack';
import { total } from '$lib/recurrence/combine';
import { base, cases, copy, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** The handfuls that make exactly a from the first i kinds of coin. */
export const ways = ({ amount, coins }: Bill): Recurrence<bigint> => ({
  combine: total,
  goals: [[coins.length, amount]],
  at([i, a]) {
    if (i === 0) return base(a === 0 ? 1n : 0n);
    const coin = coins[i - 1];
    const skip = copy<bigint>('skip', [i - 1, a]);
    // Row i again, because the rest may hold more of this coin.
    const take = copy<bigint>('take', [i, a - coin]);
    return coin <= a ? cases('add', [skip, take]) : cases('copy', [skip]);
  },
});

export const knapsackOf = ({ amount, coins }: Bill): Knapsack => ({ sizes: coins, limit: amount });

export const table = new Solver(ways, (bill) => fullTable(knapsackOf(bill), 0n));
export const sweep = new Solver(ways, (bill) => oneRow(knapsackOf(bill), 0n, forward));
