import { maxIndex } from 'd3';
import type { Sheet, Strip } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { List } from './recurrence';

/** The first cell that holds the largest value so far, or −1 while the row is empty. */
export function bestSoFar({ input: { nums }, moment }: Scene<List>): number {
  return maxIndex(nums, (_, i) => moment.value([i]) as number | undefined);
}

/** The numbers above their cells, with those that the current one may follow picked out. */
function strip({ input: { nums }, moment }: Scene<List>, state: State | undefined): Strip {
  return {
    label: 'nums',
    items: nums,
    aligned: true,
    look(j) {
      if (!state || j > state[0]) return 'plain';
      if (j === state[0]) return 'active';
      // While Test me asks, finding the smaller numbers is the reader's job.
      if (moment.value(state) === undefined) return 'plain';
      return nums[j] < nums[state[0]] ? 'blue' : 'spent';
    },
  };
}

export function sheet(scene: Scene<List>, state: State | undefined): Sheet {
  const { moment, t } = scene;
  const best = bestSoFar(scene);
  // Nobody knows which cell is the answer until the last one is written.
  const isOver = moment.answer !== undefined;
  return {
    columnName: 'i',
    rowLabel: () => 'dp',
    strip: strip(scene, state),
    spans: best < 0 ? [] : [{ from: best, to: best, label: t('cell.max') }],
    mark: isOver ? { key: [best], label: t('cell.answer') } : undefined,
  };
}
