import type { Params } from '$lib/i18n/translate';
import type { Practice } from '$lib/lesson/practice';
import { cases, copy, option } from '$lib/recurrence/recurrence';
import type { Slip } from '$lib/recurrence/slip';
import { everyOther, haulOf, type Plan, richestFirst, sumOf } from './plans';
import type { Houses } from './recurrence';

/** A slip that reads no cells: it plans the first i houses by a rule of thumb. */
function following(planFor: (nums: number[]) => Plan): Slip<Houses, number> {
  return {
    rule(_, [i], { nums }) {
      if (i < 2) return undefined;
      return cases('choose', [option('', [], () => haulOf(nums, planFor(nums.slice(0, i))))]);
    },
  };
}

const slips: Record<string, Slip<Houses, number>> = {
  'every-other': following(everyOther),
  'richest-first': following(richestFirst),
  'next-door': {
    rule(_, [i], { nums }) {
      if (i < 2) return undefined;
      return cases('choose', [
        copy('leave', [i - 1]),
        option('take', [[i - 1]], (rest) => rest + nums[i - 1]),
      ]);
    },
  },
  'never-leave': {
    rule: ({ options }, [i]) => (i < 2 ? undefined : cases('choose', options.slice(1))),
  },
};

export const practice: Practice<Houses, number> = {
  slips,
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
  candidate: (draw) => ({ nums: Array.from({ length: 7 }, () => 1 + Math.floor(draw() * 9)) }),
  tempting: ['every-other', 'richest-first', 'next-door', 'never-leave'],
  sizeOf: ({ nums }) => nums.length,
  // The work does not depend on the money.
  resized: (_, n) => ({ nums: Array<number>(n).fill(1) }),
};
