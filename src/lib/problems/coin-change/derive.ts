import { range } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { type Bill, fitting } from '$lib/families/coins';
import { only } from '$lib/input/domain';
import { falling, rising } from '$lib/recurrence/order';
import { domain } from './domain';

const bill: Bill = { coins: [1, 4, 6], amount: 9 };

/** How many different handfuls of these coins are worth no more than an amount. */
function handfuls(coins: number[], amount: number): bigint {
  const ways = Array<bigint>(amount + 1).fill(1n);
  for (const coin of coins) for (const a of range(coin, amount + 1)) ways[a] += ways[a - coin];
  return ways[amount];
}

export const derivation: Derivation<Bill, number> = {
  // A repeated coin would only make an example harder to read.
  domain: only(domain, ({ coins }) => new Set(coins).size === coins.length),
  state: {
    paid: {
      formula: 'dp[k]',
      situations: [
        { input: bill, state: [8], facts: { coin: 1, count: 1, left: 8 } },
        { input: bill, state: [3], facts: { coin: 6, count: 1, left: 3 } },
      ],
      keeps: ({ input, facts }) => [input, facts?.count],
    },
    handful: { formula: 'dp[handful]', cells: (amount) => handfuls(bill.coins, amount) },
    amount: { formula: 'dp[a]', cells: (amount) => BigInt(amount + 1) },
  },
  sizes: [9, 100, 10_000],
  choices: {
    largest: {
      formula: 'dp[a - max(fits)] + 1',
      options: ({ coins }, [a]) =>
        a < Math.min(...coins)
          ? []
          : [reading([a - Math.max(...fitting(coins, a))], (rest) => rest + 1)],
    },
    worth: {
      formula: 'dp[a - coin] + coin for coin in fits',
      options: ({ coins }, [a]) =>
        fitting(coins, a).map((coin) => reading([a - coin], (rest) => rest + coin)),
    },
    one: {
      formula: 'dp[a - 1] + 1',
      flawed: true,
      options: (_, [a]) => [reading([a - 1], (rest) => rest + 1)],
    },
    each: {
      formula: 'dp[a - coin] + 1 for coin in fits',
      options: ({ coins }, [a]) =>
        fitting(coins, a).map((coin) => reading([a - coin], (rest) => rest + 1)),
    },
    nothing: { formula: 'dp[a]', flawed: true, options: (_, [a]) => [reading([a])] },
  },
  base: {
    one: { formula: 'dp[0] = 1', flawed: true, value: (_, [a]) => (a === 0 ? 1 : undefined) },
    zero: { formula: 'dp[0] = 0', value: (_, [a]) => (a === 0 ? 0 : undefined) },
    small: {
      formula: 'dp[a] = 0 if a < min(coins)',
      flawed: true,
      value: ({ coins }, [a]) => (a < Math.min(...coins) ? 0 : undefined),
    },
  },
  order: {
    down: {
      formula: 'for a in amount … 0',
      flawed: true,
      order: ({ amount }) => [falling([amount], 0)],
    },
    up: { formula: 'for a in 0 … amount', order: ({ amount }) => [rising([0], amount)] },
  },
  answer: {
    last: {
      formula: 'dp[amount] if dp[amount] < ∞ else -1',
      value: ({ amount }, dp) => (dp([amount]) < Infinity ? dp([amount]) : -1),
    },
  },
  solution: {
    state: 'amount',
    choices: ['each'],
    merge: 'min',
    base: 'zero',
    order: 'up',
    answer: 'last',
  },
};
