import { recurrence } from '$content/stock-with-cooldown/ahead.dp';
import type { Checks } from '$lib/playground/check/judge';
import { item, meaningsOf, plain } from '$lib/playground/meaning/usual';
import type { Slot } from '$lib/playground/meaning/meaning';
import { best, CASH, HOLD, type Market } from './recurrence';

/** The shares held: one table for both numbers, either way round, or a list for each. */
const SHARES = ['j', '1 − j', '0', '1'];

const ahead = recurrence<Market, number>;

export const checks: Checks<Market> = {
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
