import { sum } from 'd3';
import type { Sheet, Strip } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import { exact } from '$lib/i18n/numbers';
import type { State } from '$lib/recurrence/recurrence';
import { goalOf } from './goal';
import type { Puzzle } from './input';

/** The input, with the number of this round picked out. */
function strip({ input }: Scene<Puzzle>, [used]: State = [0]): Strip {
  const focus = used - 1;
  const look: Strip['look'] = (index) =>
    index < focus ? 'spent' : index === focus ? 'active' : 'plain';
  return { label: 'nums', items: input.nums, focus, look };
}

function afterLabel({ input, t }: Scene<Puzzle>, used: number): string {
  return used === 0 ? t('row.none') : t('row.after', { x: input.nums[used - 1] });
}

export function memoSheet({ t }: Scene<Puzzle>): Sheet {
  return {
    columnName: 'cur',
    rowLabel: ([i]) => `i = ${i}`,
    mark: { key: [0, 0], label: t('cell.answer') },
  };
}

export function tableSheet(scene: Scene<Puzzle>, state: State | undefined): Sheet {
  const { input, t } = scene;
  return {
    columnName: 's',
    rowLabel: ([i]) => `i = ${i}`,
    rowNote: ([i]) => afterLabel(scene, Number(i)),
    mark: { key: [input.nums.length, goalOf(input) ?? 0], label: t('cell.answer') },
    strip: strip(scene, state),
  };
}

export function rowSheet(scene: Scene<Puzzle>, state: State | undefined): Sheet {
  return {
    columnName: 's',
    rowLabel: () => 'dp',
    mark: { key: [goalOf(scene.input) ?? 0], label: scene.t('cell.answer') },
    strip: strip(scene, state),
  };
}

/** The row, under what it held after each number, with the cells behind the sweep and ahead of it. */
export function sweepSheet(scene: Scene<Puzzle>, state: State = [0, 0]): Sheet {
  const { input, moment, t } = scene;
  const [used, s] = state;
  const x = input.nums[used - 1];
  const spans = (): Sheet['spans'] => [
    { from: 0, to: s - 1, label: t('span.ahead', { x }) },
    { from: s, to: goalOf(input) ?? 0, label: t('span.behind', { x }) },
  ];
  return {
    ...rowSheet(scene, state),
    spans: used === 0 ? [] : spans(),
    earlier: {
      count: input.nums.length,
      focus: used - 1,
      last: used - 1,
      label: (row) => afterLabel(scene, row),
      value: (row, column) => moment.value([column], moment.rounds[row]),
    },
  };
}

export function tree({ input: { nums, target }, t }: Scene<Puzzle>): TreeLabels {
  return {
    width: exact(-sum(nums)).length,
    label: (key) => exact(key[1]),
    describe: ([i, total]) => t('tree.state', { i, sum: total }),
    found: ([i, total]) => i === nums.length && BigInt(total) === target,
    level: (depth) => (depth === 0 ? '' : `±${nums[depth - 1]}`),
  };
}
