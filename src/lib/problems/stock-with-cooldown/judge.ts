import type { Extras } from '$lib/playground/check/judge';
import { item, meaningsOf, plain } from '$lib/playground/meaning/families';
import type { Slot } from '$lib/playground/meaning/meaning';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { best, CASH, HOLD, type Market } from './recurrence';

/** The shares held: one table for both numbers, either way round, or a list for each. */
const SHARES = ['j', '1 − j', '0', '1'];

/** The most still to be gained, from a morning with i days after it. */
const ahead = ({ prices }: Market): Recurrence<number> => ({
  combine: most,
  goals: [[CASH, prices.length - 1]],
  at([s, i]) {
    if (i < 0) return base(0);
    const price = prices[prices.length - 1 - i];
    return cases('choose', [
      copy('wait', [s, i - 1]),
      s === CASH
        ? option('buy', [[HOLD, i - 1]], (rest) => rest - price)
        : option('sell', [[CASH, i - 2]], (rest) => rest + price),
    ]);
  },
});

export const extras: Extras<Market> = {
  // At LeetCode's limit, where a stand-in for infinity may fall short.
  examples: [{ prices: [1000] }],
  meanings: ({ prices }) => {
    const slots = (isBackward: boolean): Slot[][] =>
      SHARES.map((shares) => [
        plain(shares, {}, CASH, HOLD),
        { ...item({ name: 'prices', items: prices }, 'i', isBackward), phrase: 'plain' },
      ]);
    return [
      ...meaningsOf('balance', best({ prices }), slots(false)),
      ...meaningsOf('ahead', ahead({ prices }), slots(true)),
    ];
  },
};
