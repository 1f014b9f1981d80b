import { slips } from '$content/min-cost-climbing-stairs/slips.dp';
import { listWork } from '$lib/families/list-work';
import type { Params } from '$lib/i18n/translate';
import { drawList } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import type { Stairs } from './recurrence';

export const practice: Practice<Stairs, number> = {
  slips: slips(),
  facts({ cost }, [i], right): Params {
    if (i < 2) return { i };
    const cheaper = cost[i - 1] <= cost[i - 2] ? i - 1 : i - 2;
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
  candidate: (draw) => ({ cost: drawList(draw, 9, 1, 9) }),
  tempting: ['added', 'one-start', 'cheaper-stair', 'last-stair'],
  ...listWork('cost'),
};
