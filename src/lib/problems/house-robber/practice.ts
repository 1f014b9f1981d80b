import { slips } from '$content/house-robber/slips.dp';
import { listWork } from '$lib/families/list-work';
import type { Params } from '$lib/i18n/translate';
import { drawList } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { cases, option } from '$lib/recurrence/recurrence';
import type { Slip } from '$lib/recurrence/slip';
import { everyOther, haulOf, type Plan, richestFirst, sumOf } from './plans';
import type { Houses } from './recurrence';

/** A slip that reads no cells: it plans the first i houses by a rule of thumb. */
function following(planFor: (nums: number[]) => Plan): Slip<Houses, number> {
  return {
    kind: 'rule',
    rule(_, [i], { nums }) {
      if (i < 2) return undefined;
      return cases('choose', [option('', [], () => haulOf(nums, planFor(nums.slice(0, i))))]);
    },
  };
}

export const practice: Practice<Houses, number> = {
  slips: {
    'every-other': following(everyOther),
    'richest-first': following(richestFirst),
    ...slips(),
  },
  facts({ nums }, [i], right): Params {
    if (i < 2) return { i };
    const street = nums.slice(0, i);
    return {
      i,
      neighbour: i - 1,
      rest: i - 2,
      money: nums[i - 1],
      last: right([i - 1]),
      before: right([i - 2]),
      everyOther: sumOf(nums, everyOther(street)),
      richestFirst: sumOf(nums, richestFirst(street)),
    };
  },
  candidate: (draw) => ({ nums: drawList(draw, 7, 1, 9) }),
  tempting: ['every-other', 'richest-first', 'next-door', 'never-leave'],
  ...listWork('nums'),
};
