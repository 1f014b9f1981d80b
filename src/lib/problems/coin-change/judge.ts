import { sum } from 'd3';
import type { Bill } from '$lib/families/coins';
import type { Extras } from '$lib/playground/check/judge';
import { knapsacks, meaningsOf, plain } from '$lib/playground/meaning/families';
import type { Meaning } from '$lib/playground/meaning/meaning';
import { base, cases, copy, option, type Recurrence, type State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import { fewest } from './recurrence';

/** The amount shrinks by a coin, or along with one, so that it can still be paid. */
function simpler(bill: Bill): Bill[] {
  const { coins, amount } = bill;
  const usual = domain.simpler(bill);
  const paired = [
    ...coins.map((coin) => ({ coins, amount: amount - coin })),
    ...usual.map((each) => ({ ...each, amount: each.amount - sum(coins) + sum(each.coins) })),
  ];
  return [...usual, ...paired.filter((each) => each.amount >= 0)];
}

/** The fewest of the first i kinds of coin that make a. */
const fewestOfFirst = (bill: Bill): Recurrence<number> => ({
  ...fewest(bill),
  goals: [[bill.coins.length, bill.amount]],
  at([i, a]) {
    if (i === 0) return base(a === 0 ? 0 : Infinity);
    const skip = copy<number>('skip', [i - 1, a]);
    const take = option<number>('take', [[i, a - bill.coins[i - 1]]], (rest) => rest + 1);
    return cases('choose', bill.coins[i - 1] <= a ? [skip, take] : [skip]);
  },
});

/** No amount takes more coins than itself. */
const isStandIn = (count: number, state: State): boolean =>
  !(count >= 0 && count <= state[state.length - 1]);

function meanings(bill: Bill): Meaning[] {
  const amounts = [[plain('i')], [plain('amount − i', { amount: bill.amount })]];
  return [
    ...meaningsOf('fewest', fewest(bill), amounts),
    ...knapsacks('some', fewestOfFirst, bill),
  ].map((meaning) => ({ ...meaning, isStandIn }));
}

export const extras: Extras<Bill> = {
  domain: { ...domain, simpler },
  examples: [
    { coins: [2 ** 31 - 1], amount: 2 },
    { coins: [1, 2 ** 31 - 1], amount: 2 },
  ],
  extremes: [
    { coins: [186, 419, 83, 408], amount: 6249 },
    { coins: [7, 11], amount: 10_000 },
    { coins: [1], amount: 10_000 },
  ],
  meanings,
};
