import { sum } from 'd3';
import type { Bill } from '$lib/families/coins';
import type { Extras } from '$lib/playground/check/judge';
import { domain } from './domain';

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

export const extras: Extras<Bill> = {
  domain: { ...domain, simpler },
  edges: [
    { coins: [2 ** 31 - 1], amount: 2 },
    { coins: [1, 2 ** 31 - 1], amount: 2 },
    { coins: [186, 419, 83, 408], amount: 6249 },
    { coins: [7, 11], amount: 10_000 },
    { coins: [1], amount: 10_000 },
  ],
};
