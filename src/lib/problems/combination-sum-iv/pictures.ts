import { rowSheet, type SheetOf } from '$lib/families/pictures';
import type { Strip } from '$lib/figure/sheet/sheet';
import type { Goal } from './recurrence';

export const tableSheet: SheetOf<Goal> = ({ input, t }, state) => {
  const { nums, target } = input;
  const look: Strip['look'] = (index) =>
    !state ? 'plain' : nums[index] <= state[0] ? 'blue' : 'spent';
  return {
    ...rowSheet('t', target, t),
    strip: { label: 'nums', items: nums, look },
  };
};
