import { type Derivation, reading, type Situation } from '$lib/derive/derivation';
import { exact } from '$lib/i18n/numbers';
import { rising } from '$lib/recurrence/order';
import { domain } from './domain';
import { CASH, HOLD, type Market, table } from './recurrence';

const twoBack = (i: number): number => Math.max(i - 2, 0);
const dayByDay = (market: Market): ReturnType<typeof table.plan>['order'] =>
  table.plan(market).order;

const ahead = [7, 4, 5, 9];

/** Day 3, with nothing sold yet. A share in hand is as good as one that was free the day before. */
const situations: [Situation<Market>, Situation<Market>] = [
  { input: { prices: ahead }, facts: { day: 3, sales: 0, shares: 0 } },
  { input: { prices: [0, ...ahead] }, facts: { day: 3, sales: 0, shares: 1 } },
];

/** How many legal lists of buying, selling and waiting there are, of 1 to n days. */
function histories(n: number): bigint {
  let [free, holding, sold, total] = [1n, 0n, 0n, 0n];
  for (let day = 0; day < n; day++) {
    [free, holding, sold] = [free + sold, holding + free, holding];
    total += free + holding + sold;
  }
  return total;
}

export const derivation: Derivation<Market, number> = {
  domain,
  state: {
    day: { formula: 'dp[i]', situations, keeps: ({ facts }) => facts?.day },
    history: { formula: 'dp[history]', cells: histories },
    share: { formula: 'dp[s][i]', cells: (n) => BigInt(2 * n) },
    sales: { formula: 'dp[k][i]', situations, keeps: ({ facts }) => [facts?.sales, facts?.day] },
  },
  sizes: [7, 30, 100],
  choices: {
    robber: {
      formula: 'dp[CASH][max(i - 2, 0)] + prices[i] if s == CASH',
      flawed: true,
      options: ({ prices }, [s, i]) =>
        s === CASH ? [reading([CASH, twoBack(i)], (balance) => balance + prices[i])] : [],
    },
    sell: {
      formula: 'dp[HOLD][i - 1] + prices[i] if s == CASH',
      options: ({ prices }, [s, i]) =>
        s === CASH ? [reading([HOLD, i - 1], (balance) => balance + prices[i])] : [],
    },
    hasty: {
      formula: 'dp[CASH][i - 1] - prices[i] if s == HOLD',
      flawed: true,
      options: ({ prices }, [s, i]) =>
        s === HOLD ? [reading([CASH, i - 1], (balance) => balance - prices[i])] : [],
    },
    buy: {
      formula: 'dp[CASH][max(i - 2, 0)] - prices[i] if s == HOLD',
      options: ({ prices }, [s, i]) =>
        s === HOLD ? [reading([CASH, twoBack(i)], (balance) => balance - prices[i])] : [],
    },
    wait: { formula: 'dp[s][i - 1]', options: (_, [s, i]) => [reading([s, i - 1])] },
  },
  base: {
    zeros: {
      formula: 'dp[CASH][0] = dp[HOLD][0] = 0',
      flawed: true,
      value: (_, [, i]) => (i === 0 ? 0 : undefined),
    },
    paid: {
      formula: 'dp[CASH][0] = 0; dp[HOLD][0] = -prices[0]',
      value: ({ prices }, [s, i]) => (i === 0 ? [0, 0 - prices[0]][s] : undefined),
    },
    worth: {
      formula: 'dp[CASH][0] = 0; dp[HOLD][0] = prices[0]',
      flawed: true,
      value: ({ prices }, [s, i]) => (i === 0 ? [0, prices[0]][s] : undefined),
    },
  },
  order: {
    rows: {
      formula: 'for s in (HOLD, CASH): for i in 0 … n - 1',
      flawed: true,
      order: ({ prices }) => [HOLD, CASH].map((s) => rising([s, 0], prices.length - 1)),
    },
    back: {
      formula: 'for i in n - 1 … 0: for s in (CASH, HOLD)',
      flawed: true,
      order: (market) => dayByDay(market).toReversed(),
    },
    days: { formula: 'for i in 0 … n - 1: for s in (CASH, HOLD)', order: dayByDay },
    swapped: {
      formula: 'for i in 0 … n - 1: for s in (HOLD, CASH)',
      order: ({ prices }) =>
        prices.map((_, i) => ({ first: [HOLD, i], stride: [-1, 0], length: 2 })),
    },
  },
  answer: {
    cash: { formula: 'dp[CASH][n - 1]', value: ({ prices }, dp) => dp([CASH, prices.length - 1]) },
    hold: {
      formula: 'dp[HOLD][n - 1]',
      flawed: true,
      value: ({ prices }, dp) => dp([HOLD, prices.length - 1]),
    },
    either: {
      formula: 'max(dp[CASH][n - 1], dp[HOLD][n - 1])',
      value: ({ prices }, dp) => Math.max(...[CASH, HOLD].map((s) => dp([s, prices.length - 1]))),
    },
  },
  name: ([s, i]) => `dp[${s === CASH ? 'CASH' : 'HOLD'}][${exact(i)}]`,
  solution: {
    state: 'share',
    choices: ['sell', 'buy', 'wait'],
    merge: 'max',
    base: 'paid',
    order: 'days',
    answer: 'cash',
  },
};
