import { sum } from 'd3';
import type { Bill } from '$lib/families/coins';
import { knapsacks } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { amount as amountAxis, laidOut } from '$lib/playground/check/layouts';
import type { Meaning } from '$lib/playground/check/meanings';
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
  const axis = amountAxis('amount', bill.amount);
  return [
    ...laidOut('fewest', fewest(bill), [axis], { isStandIn }),
    ...knapsacks('some', fewestOfFirst, bill, axis, { isStandIn }),
  ];
}

export const extras: Extras<Bill> = {
  domain: { ...domain, simpler },
  edges: [
    { coins: [2 ** 31 - 1], amount: 2 },
    { coins: [1, 2 ** 31 - 1], amount: 2 },
    { coins: [186, 419, 83, 408], amount: 6249 },
    { coins: [7, 11], amount: 10_000 },
    { coins: [1], amount: 10_000 },
  ],
  probes: [
    { coins: [5, 2, 6], amount: 13 },
    { coins: [4, 1, 7, 3], amount: 10 },
  ],
  meanings,
};
