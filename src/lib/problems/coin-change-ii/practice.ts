import { range, shuffler } from 'd3';
import type { Bill } from '$lib/families/coins';
import { backward, oneRow } from '$lib/families/knapsack';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { type Order, rising } from '$lib/recurrence/order';
import { base, cases, copy } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { knapsackOf, sweep } from './recurrence';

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

const slips: Record<string, Slip<Bill, bigint>> = {
  'loops-swapped': {
    methods: ['sweep'],
    plans: { sweep: (bill) => ({ ...sweep.plan(bill), order: byAmount(bill) }) },
  },
  backward: {
    rule(right, [i, a], { coins }) {
      if (right.place !== 'add') return undefined;
      return cases('add', [right.options[0], copy('take', [i - 1, a - coins[i - 1]])]);
    },
    plans: { sweep: (bill) => oneRow(knapsackOf(bill), 0n, backward) },
  },
  'empty-zero': { rule: (_, [i]) => (i === 0 ? base(0n) : undefined) },
  'plus-one': {
    rule: (right) =>
      right.place === 'add' ? reworked(right, (skip, take) => skip + take + 1n) : undefined,
  },
};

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
  slips,
  facts({ coins }, [i, a]) {
    const coin = coins[i - 1] ?? 0;
    return { a, coin, rest: a - coin };
  },
  candidate(draw) {
    const shuffle = shuffler(draw);
    const coins = shuffle([...shuffle([1, 2, 3, 4]).slice(2), 5 + Math.floor(draw() * 5)]);
    return { amount: 10 + Math.floor(draw() * 4), coins };
  },
  forClass: (draw) => ({ amount: 10, coins: shuffler(draw)(range(1, 10)).slice(0, 3) }),
  tempting: ['loops-swapped', 'backward'],
  sizeOf: ({ amount }) => amount,
  resized: ({ coins }, amount) => ({ amount, coins }),
  calls,
};
