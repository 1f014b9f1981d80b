import { range, shuffler } from 'd3';
import { slips } from '$content/coin-change-ii/slips.dp';
import type { Bill } from '$lib/families/coins';
import { backward, oneRow } from '$lib/families/knapsack';
import { drawNumber } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { type Order, rising } from '$lib/recurrence/order';
import { TableSolver } from '$lib/recurrence/solver';
import { knapsackOf, sweep, ways } from './recurrence';

/** Amounts outside and coins inside. A round is a run of coins that fit. */
function byAmount({ amount, coins }: Bill): Order {
  const order = [rising([0, 0], 0)];
  for (let a = 1; a <= amount; a++) {
    coins.forEach((coin, index) => {
      if (coin > a) return;
      if (index > 0 && coins[index - 1] <= a) order[order.length - 1].length++;
      else order.push({ first: [index + 1, a], stride: [1, 0], length: 1 });
    });
  }
  return order;
}

const swapped = new TableSolver(ways, (bill) => ({ ...sweep.plan(bill), order: byAmount(bill) }));
const leftward = new TableSolver(ways, (bill) => oneRow(knapsackOf(bill), 0n, backward));

/** A row at a time, because the largest table has too many states to count one by one. */
function calls({ amount, coins }: Bill): CallCounts {
  const search = Array<bigint>(amount + 1).fill(1n);
  for (const coin of coins) {
    for (let a = 0; a <= amount; a++) search[a] += 1n + (coin <= a ? search[a - coin] : 0n);
  }

  const isAsked = range(amount + 1).map((a) => a === amount);
  let memo = 1;
  for (const coin of coins.toReversed()) {
    for (let a = amount; a >= 0; a--) {
      if (!isAsked[a]) continue;
      memo += coin <= a ? 2 : 1;
      if (coin <= a) isAsked[a - coin] = true;
    }
  }
  return { search: search[amount], memo: BigInt(memo) };
}

export const practice: Practice<Bill, bigint> = {
  slips: {
    'loops-swapped': { kind: 'plan', solvers: { sweep: swapped }, methods: ['sweep'] },
    ...slips({ backward: { kind: 'plan', solvers: { sweep: leftward } } }),
  },
  facts({ coins }, [i, a]) {
    const coin = coins[i - 1] ?? 0;
    return { a, coin, rest: a - coin };
  },
  candidate(draw) {
    const shuffle = shuffler(draw);
    const coins = shuffle([...shuffle([1, 2, 3, 4]).slice(2), drawNumber(draw, 5, 9)]);
    return { amount: drawNumber(draw, 10, 13), coins };
  },
  forClass: (draw) => ({ amount: 10, coins: shuffler(draw)(range(1, 10)).slice(0, 3) }),
  tempting: ['loops-swapped', 'backward'],
  sizeOf: ({ amount }) => amount,
  resized: ({ coins }, amount) => ({ amount, coins }),
  calls,
};
