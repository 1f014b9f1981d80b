import { recurrence } from '$content/min-cost-climbing-stairs/paid.dp';
import type { Checks } from '$lib/playground/check/judge';
import { endings, meaningsOf, plain } from '$lib/playground/meaning/usual';
import { cheapest, type Stairs } from './recurrence';

const paid = recurrence<Stairs, number>;

export const checks: Checks<Stairs> = {
  meanings: (input) => [
    ...meaningsOf('reach', cheapest(input), [[plain('i', {}, 0, input.cost.length)]]),
    ...endings(paid, input),
  ],
};
