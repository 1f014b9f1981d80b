import type { Extras } from '$lib/playground/check/judge';
import { meaningsOf, plain } from '$lib/playground/meaning/families';
import type { Slot } from '$lib/playground/meaning/meaning';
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
  meanings: (rod) => {
    const length = (formula: string): Slot => plain(formula, {}, 0, rod.prices.length);
    return [
      ...meaningsOf('revenue', revenue(rod), [[length('i')], [length('i + 1')]]),
      ...meaningsOf(
        'some',
        shortPieces(rod),
        ['i', 'i + 1', 'r'].map((longest) => [length(longest), length('j')]),
      ),
    ];
  },
};
