import type { Extras } from '$lib/playground/check/judge';
import { along, type Axis, laidOut } from '$lib/playground/check/layouts';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { best, CASH, HOLD, type Market } from './recurrence';

const SHARES: Axis = {
  has: (s) => s === CASH || s === HOLD,
  part: (s) => `holding = ${s === HOLD ? 'True' : 'False'}`,
  places: [
    [1, 0],
    [-1, 1],
  ],
  starts: [],
};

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
  edges: [{ prices: [1000] }],
  probes: [{ prices: [7, 3, 12, 19, 5, 11, 31, 4, 13] }, { prices: [5, 17, 2, 29, 3, 23, 41, 7] }],
  meanings: (input) => {
    const list = { name: 'prices', items: input.prices };
    return [
      ...laidOut('balance', best(input), [SHARES, along(list, false, 1)]),
      ...laidOut('ahead', ahead(input), [SHARES, along(list, true, 1)]),
    ];
  },
};
