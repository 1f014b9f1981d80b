import { range, sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { type Bill, fitting } from '$lib/families/coins';
import { byColumns, byRows, byRowsFromRight } from '$lib/families/knapsack-orders';
import { valuesOf } from '$lib/recurrence/evaluate';
import { domain } from './domain';
import { knapsackOf, ways } from './recurrence';

const bill: Bill = { amount: 6, coins: [1, 2, 3] };
const seven: Bill = { ...bill, amount: 7 };

/** How many different handfuls of those coins are worth no more than an amount. */
function handfuls(amount: number): bigint {
  const dp = valuesOf(ways({ ...bill, amount }));
  return range(amount + 1).reduce((count, a) => count + dp([bill.coins.length, a]), 0n);
}

export const derivation: Derivation<Bill, number> = {
  domain,
  state: {
    owed: {
      formula: 'dp[a]',
      situations: [
        { input: bill, state: [3, 3], facts: { paid: '3', left: 3, largest: 3 } },
        { input: bill, state: [1, 3], facts: { paid: '2 + 1', left: 3, largest: 1 } },
      ],
      keeps: ({ input, state }) => [input, state?.[1]],
    },
    kinds: {
      formula: 'dp[i]',
      situations: [
        { input: { amount: 6, coins: [2, 4] }, facts: { first: 2 } },
        { input: { amount: 6, coins: [3, 4] }, facts: { first: 3 } },
      ],
      keeps: ({ input }) => [
        valuesOf(ways(input))([1, input.amount]),
        input.coins[1],
        input.amount,
      ],
    },
    both: {
      formula: 'dp[i][a]',
      cells: (amount) => BigInt((bill.coins.length + 1) * (amount + 1)),
    },
    paid: {
      formula: 'dp[k][a]',
      situations: [
        { input: seven, state: [2, 3], facts: { paid: '2 + 2', count: 2, left: 3, largest: 2 } },
        { input: seven, state: [1, 3], facts: { paid: '3 + 1', count: 2, left: 3, largest: 1 } },
      ],
      keeps: ({ input, state, facts }) => [input, facts?.count, state?.[1]],
    },
    handful: { formula: 'dp[handful]', cells: handfuls },
  },
  sizes: [20, 100, 1000],
  choices: {
    once: {
      formula: 'dp[i - 1][a - coin] if coin <= a',
      flawed: true,
      options: ({ coins }, [i, a]) =>
        coins[i - 1] <= a ? [reading([i - 1, a - coins[i - 1]])] : [],
    },
    any: {
      formula: 'dp[i][a - c] for c in coins[:i] if c <= a',
      flawed: true,
      options: ({ coins }, [i, a]) => fitting(coins.slice(0, i), a).map((c) => reading([i, a - c])),
    },
    more: {
      formula: 'dp[i][a - coin] if coin <= a',
      options: ({ coins }, [i, a]) => (coins[i - 1] <= a ? [reading([i, a - coins[i - 1]])] : []),
    },
    counted: {
      formula: 'dp[i][a - coin] + 1 if coin <= a',
      flawed: true,
      options: ({ coins }, [i, a]) =>
        coins[i - 1] <= a ? [reading([i, a - coins[i - 1]], (rest) => rest + 1)] : [],
    },
    skip: { formula: 'dp[i - 1][a]', options: (_, [i, a]) => [reading([i - 1, a])] },
  },
  base: {
    empty: {
      formula: 'dp[0][a] = 1 if a == 0 else 0',
      value: (_, [i, a]) => (i === 0 ? Number(a === 0) : undefined),
    },
    zeros: { formula: 'dp[0][a] = 0', flawed: true, value: (_, [i]) => (i === 0 ? 0 : undefined) },
    edges: {
      formula: 'dp[i][0] = 1; dp[0][a] = 0 if a > 0',
      value: (_, [i, a]) => (i === 0 || a === 0 ? Number(a === 0) : undefined),
    },
    ones: { formula: 'dp[0][a] = 1', flawed: true, value: (_, [i]) => (i === 0 ? 1 : undefined) },
  },
  order: {
    right: {
      formula: 'for i in 0 … n, a in amount … 0',
      flawed: true,
      order: (input) => byRowsFromRight(knapsackOf(input)),
    },
    rows: {
      formula: 'for i in 0 … n, a in 0 … amount',
      order: (input) => byRows(knapsackOf(input)),
    },
    columns: {
      formula: 'for a in 0 … amount, i in 0 … n',
      order: (input) => byColumns(knapsackOf(input)),
    },
  },
  answer: {
    column: {
      formula: 'sum(dp[i][amount] for i in 1 … n)',
      flawed: true,
      value: ({ amount, coins }, dp) => sum(coins, (_, k) => dp([k + 1, amount])),
    },
    row: {
      formula: 'sum(dp[n])',
      flawed: true,
      value: ({ amount, coins }, dp) => sum(range(amount + 1), (a) => dp([coins.length, a])),
    },
    last: {
      formula: 'dp[n][amount]',
      value: ({ amount, coins }, dp) => dp([coins.length, amount]),
    },
  },
  solution: {
    state: 'both',
    choices: ['more', 'skip'],
    merge: 'sum',
    base: 'edges',
    order: 'rows',
    answer: 'last',
  },
};
