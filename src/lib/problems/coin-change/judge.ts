import { sum } from 'd3';
import { recurrence } from '$content/coin-change/first-coins.dp';
import type { Bill } from '$lib/families/coins';
import type { Checks } from '$lib/playground/check/judge';
import { knapsacks, meaningsOf, plain } from '$lib/playground/meaning/usual';
import type { Meaning } from '$lib/playground/meaning/meaning';
import type { State } from '$lib/recurrence/recurrence';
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

const fewestOfFirst = recurrence<Bill, number>;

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

export const checks: Checks<Bill> = {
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
