import { amounts } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { along, amount, laidOut } from '$lib/playground/check/layouts';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { revenue, type Rod } from './recurrence';

/** The most that a rod of length j can earn from pieces of at most k. */
const shortPieces = ({ prices }: Rod): Recurrence<number> => ({
  combine: most,
  goals: [[prices.length, prices.length]],
  at([k, j]) {
    if (k === 0) return base(0);
    const skip = copy<number>('skip', [k - 1, j]);
    const cut = option<number>('cut', [[k, j - k]], (rest) => rest + prices[k - 1]);
    return cases('choose', k <= j ? [skip, cut] : [skip]);
  },
});

export const extras: Extras<Rod> = {
  probes: [{ prices: [2, 7, 8, 15, 19, 20, 23, 27] }, { prices: [3, 4, 13, 14, 17, 29, 30] }],
  meanings: (rod) => {
    const { length } = rod.prices;
    const axes = [along({ name: 'prices', items: rod.prices }, false), amount('length', length)];
    return [
      ...amounts('revenue', revenue(rod), 'length', length),
      ...laidOut('some', shortPieces(rod), axes),
    ];
  },
};
