import { range } from 'd3';
import { type List, repeatedTo } from '$lib/families/ending';
import type { Practice } from '$lib/lesson/practice';
import { base, cases, option } from '$lib/recurrence/recurrence';
import type { Slip } from '$lib/recurrence/slip';

const slips: Record<string, Slip<List, number>> = {
  'any-smaller': {
    rule({ place }, [i], { nums }) {
      const options = range(i)
        .filter((j) => nums[j] < nums[i])
        .map((j) => option<number>('extend', [[j]], (before) => before + nums[i]));
      return options.length === 0 ? base(nums[i]) : cases(place, options);
    },
  },
  'floor-at-zero': {
    rule: ({ place, options }) => cases(place, [...options, option('', [], () => 0)]),
  },
  'never-restart': { rule: ({ place, options: [first] }) => cases(place, [first]) },
  'last-cell': { goals: ({ nums }) => [[nums.length - 1]] },
};

/** A few lists are all negative, because no other kind shows up a floor of 0. */
function candidate(draw: () => number): List {
  const highest = draw() < 0.05 ? -1 : 9;
  return { nums: range(10).map(() => Math.floor(draw() * (highest + 10)) - 9) };
}

export const practice: Practice<List, number> = {
  slips,
  facts: ({ nums }, [i]) => ({ i, x: nums[i], last: nums[nums.length - 1] }),
  candidate,
  tempting: ['any-smaller', 'never-restart', 'last-cell'],
  sizeOf: ({ nums }) => nums.length,
  resized: repeatedTo,
};
