import type { Params } from '$lib/i18n/translate';
import type { Practice } from '$lib/lesson/practice';
import { base, cases, type Rule, type State } from '$lib/recurrence/recurrence';
import type { Slip } from '$lib/recurrence/slip';
import { CASH, type Market, twoBack } from './recurrence';

/** The same rule, but its sale or purchase builds on another cell. */
function tradingFrom({ place, options: [wait, trade] }: Rule<number>, read: State): Rule<number> {
  return cases(place, [wait, { ...trade, reads: [read] }]);
}

const slips: Record<string, Slip<Market, number>> = {
  robber: {
    rule: (right, [, i]) =>
      right.place === 'cash' ? tradingFrom(right, [CASH, twoBack(i)]) : undefined,
  },
  'no-cooldown': {
    rule: (right, [, i]) =>
      right.place === 'hold' ? tradingFrom(right, [CASH, i - 1]) : undefined,
  },
  'free-share': { rule: ({ place }) => (place === 'first' ? base(0) : undefined) },
  'never-wait': {
    rule: ({ place, options }) => (place === 'hold' ? cases(place, options.slice(1)) : undefined),
  },
};

export const practice: Practice<Market, number> = {
  slips,
  facts({ prices }, [s, i], right): Params {
    const today = { i, price: prices[i], shares: s };
    if (i === 0) return today;
    return {
      ...today,
      yesterday: i - 1,
      earlier: twoBack(i),
      last: right([CASH, i - 1]),
      before: right([CASH, twoBack(i)]),
    };
  },
  candidate: (draw) => ({ prices: Array.from({ length: 7 }, () => 1 + Math.floor(draw() * 9)) }),
  tempting: ['robber', 'no-cooldown', 'free-share'],
  sizeOf: ({ prices }) => prices.length,
  resized: (_, n) => ({ prices: Array<number>(n).fill(1) }),
};
