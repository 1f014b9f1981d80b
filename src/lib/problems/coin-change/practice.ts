import { range, shuffler, sort } from 'd3';
import { slips } from '$content/coin-change/slips.dp';
import { type Bill, fitting } from '$lib/families/coins';
import { exact } from '$lib/i18n/numbers';
import { drawNumber } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';

export const practice: Practice<Bill, number> = {
  slips: slips(),
  facts({ coins }, [a], right) {
    const fit = fitting(coins, a);
    const largest = Math.max(0, ...fit);
    const rests = fit.map((coin) => exact(right([a - coin]))).join(', ');
    return { a, largest, rest: largest > 0 ? right([a - largest]) : 0, rests };
  },
  candidate: (draw) => ({
    coins: [drawNumber(draw, 1, 3), drawNumber(draw, 4, 6), drawNumber(draw, 7, 9)],
    amount: drawNumber(draw, 10, 18),
  }),
  forClass: (draw) => ({ coins: sort(shuffler(draw)(range(1, 14)).slice(0, 4)), amount: 15 }),
  tempting: ['greedy', 'row-of-zeros', 'no-plus-one'],
  sizeOf: ({ amount }) => amount,
  resized: ({ coins }, amount) => ({ coins, amount }),
};
