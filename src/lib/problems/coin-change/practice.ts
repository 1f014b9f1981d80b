import { type Bill, fitting } from '$lib/families/coins';
import { range, shuffler, sort } from 'd3';
import { exact } from '$lib/i18n/numbers';
import type { Practice } from '$lib/lesson/practice';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { isInfinite } from '$lib/values/value';

const { max, min } = Math;

/** A slip that works out an amount from the cells that its coins lead back to. */
function choosing(value: (rests: number[]) => number): Slip<Bill, number> {
  return {
    rule: (right, [a]) => (a > 0 ? reworked(right, (...rests) => value(rests)) : undefined),
  };
}

const slips: Record<string, Slip<Bill, number>> = {
  greedy: {
    rule(right, [a], { coins }) {
      if (a === 0) return undefined;
      const largest = max(...fitting(coins, a));
      return { ...right, options: right.options.filter(({ item }) => item === largest) };
    },
  },
  'row-of-zeros': choosing((rests) => min(0, min(...rests) + 1)),
  'no-plus-one': choosing((rests) => min(...rests)),
  'minus-one': choosing((rests) =>
    rests.every(isInfinite) ? -1 : min(...rests.map((rest) => (isInfinite(rest) ? -1 : rest))) + 1,
  ),
};

export const practice: Practice<Bill, number> = {
  slips,
  facts({ coins }, [a], right) {
    const fit = fitting(coins, a);
    const largest = max(0, ...fit);
    const rests = fit.map((coin) => exact(right([a - coin]))).join(', ');
    return { a, largest, rest: largest > 0 ? right([a - largest]) : 0, rests };
  },
  candidate(draw) {
    const from = (low: number, count: number): number => low + Math.floor(draw() * count);
    return { coins: [from(1, 3), from(4, 3), from(7, 3)], amount: from(10, 9) };
  },
  forClass: (draw) => ({ coins: sort(shuffler(draw)(range(1, 14)).slice(0, 4)), amount: 15 }),
  tempting: ['greedy', 'row-of-zeros', 'no-plus-one'],
  sizeOf: ({ amount }) => amount,
  resized: ({ coins }, amount) => ({ coins, amount }),
};
