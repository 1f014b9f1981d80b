import { endings } from '$lib/playground/check/families';
import type { Extras } from '$lib/playground/check/judge';
import { along, laidOut } from '$lib/playground/check/layouts';
import { least } from '$lib/recurrence/combine';
import { base, cases, option, type Recurrence } from '$lib/recurrence/recurrence';
import { cheapest, type Stairs } from './recurrence';

/** The least that it costs to reach stair i and pay for it. */
const paid = ({ cost }: Stairs): Recurrence<number> => ({
  combine: least,
  goals: [[cost.length - 1], [cost.length - 2]],
  at: ([i]) =>
    i < 2
      ? base(cost[i])
      : cases(
          'choose',
          [1, 2].map((stride) => option('stride', [[i - stride]], (rest) => rest + cost[i])),
        ),
});

export const extras: Extras<Stairs> = {
  probes: [{ cost: [7, 3, 2, 19, 5, 11, 31, 4, 13] }, { cost: [5, 17, 29, 2, 3, 23, 41, 7] }],
  meanings: (input) => [
    ...laidOut('reach', cheapest(input), [along({ name: 'cost', items: input.cost }, false)]),
    ...endings(paid, input),
  ],
};
