import type { Sheet, Strip } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { Goal } from './recurrence';

export function tableSheet({ input, t }: Scene<Goal>, state: State | undefined): Sheet {
  const { nums, target } = input;
  const look: Strip['look'] = (index) =>
    !state ? 'plain' : nums[index] <= state[0] ? 'blue' : 'spent';
  return {
    columnName: 't',
    rowLabel: () => 'dp',
    mark: { key: [target], label: t('cell.answer') },
    strip: { label: 'nums', items: nums, look },
  };
}
