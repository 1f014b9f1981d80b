import { recurrence } from '$content/rod-cutting/short-pieces.dp';
import type { Checks } from '$lib/playground/check/judge';
import { meaningsOf, plain } from '$lib/playground/meaning/usual';
import type { Slot } from '$lib/playground/meaning/meaning';
import { revenue, type Rod } from './recurrence';

const shortPieces = recurrence<Rod, number>;

export const checks: Checks<Rod> = {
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
