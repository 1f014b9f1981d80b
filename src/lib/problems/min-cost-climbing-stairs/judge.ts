import type { Extras } from '$lib/playground/check/judge';
import { endings, meaningsOf, plain } from '$lib/playground/meaning/families';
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
  meanings: (input) => [
    ...meaningsOf('reach', cheapest(input), [[plain('i', {}, 0, input.cost.length)]]),
    ...endings(paid, input),
  ],
};
