import { sum } from 'd3';
import { knapsackSheets } from '$lib/families/knapsack';
import type { SheetOf, TreeOf } from '$lib/families/pictures';
import { exact } from '$lib/i18n/numbers';
import type { Puzzle } from './input';
import { knapsackOf } from './recurrence';

const sheets = knapsackSheets<Puzzle>(({ input, t }) => ({
  ...knapsackOf(input),
  columnName: 's',
  listName: 'nums',
  rowNote: (used) => (used === 0 ? t('row.none') : t('row.after', { x: input.nums[used - 1] })),
}));
export const { tableSheet, rowSheet, backwardSheet: sweepSheet } = sheets;

export const memoSheet: SheetOf<Puzzle> = ({ t }) => ({
  columnName: 'cur',
  rowLabel: ([i]) => `i = ${i}`,
  mark: { key: [0, 0], label: t('cell.answer') },
});

export const tree: TreeOf<Puzzle> = ({ input: { nums, target }, t }) => ({
  width: exact(-sum(nums)).length,
  label: (key) => exact(key[1]),
  describe: ([i, total]) => t('tree.state', { i, sum: total }),
  found: ([i, total]) => i === nums.length && BigInt(total) === target,
  level: (depth) => (depth === 0 ? '' : `±${nums[depth - 1]}`),
});
