import type { Params } from '$lib/i18n/translate';
import type { Practice } from '$lib/lesson/practice';
import { base, cases } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import type { Stairs } from './recurrence';

/** Of the two stairs below stair i, the one that costs less. Of equals, the nearer. */
const cheaperBelow = (cost: number[], i: number): number =>
  cost[i - 1] <= cost[i - 2] ? i - 1 : i - 2;

const slips: Record<string, Slip<Stairs, number>> = {
  added: {
    rule: (right, [i], { cost }) =>
      i < 2 ? undefined : reworked(right, (one, two) => one + cost[i - 1] + two + cost[i - 2]),
  },
  'one-start': { rule: (_, [i], { cost }) => (i === 1 ? base(cost[0]) : undefined) },
  'cheaper-stair': {
    rule({ options }, [i], { cost }) {
      if (i < 2) return undefined;
      return cases(
        'choose',
        options.filter(({ reads: [[from]] }) => from === cheaperBelow(cost, i)),
      );
    },
  },
  'last-stair': { goals: ({ cost }) => [[cost.length - 1]] },
};

export const practice: Practice<Stairs, number> = {
  slips,
  facts({ cost }, [i], right): Params {
    if (i < 2) return { i };
    const cheaper = cheaperBelow(cost, i);
    return {
      i,
      near: i - 1,
      far: i - 2,
      one: right([i - 1]) + cost[i - 1],
      two: right([i - 2]) + cost[i - 2],
      cheaper,
      paid: right([cheaper]),
      toll: cost[cheaper],
    };
  },
  candidate: (draw) => ({ cost: Array.from({ length: 9 }, () => 1 + Math.floor(draw() * 9)) }),
  tempting: ['added', 'one-start', 'cheaper-stair', 'last-stair'],
  sizeOf: ({ cost }) => cost.length,
  resized: (_, n) => ({ cost: Array<number>(n).fill(1) }),
};
