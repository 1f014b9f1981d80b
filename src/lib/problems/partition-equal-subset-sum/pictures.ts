import { knapsackSheets } from '$lib/families/knapsack';
import { knapsackOf, type Numbers } from './recurrence';

export const { tableSheet } = knapsackSheets<Numbers>(({ input, t }) => ({
  ...knapsackOf(input),
  columnName: 's',
  listName: 'nums',
  rowNote: (i) => (i === 0 ? t('row.none') : t('row.number', { x: input.nums[i - 1] })),
}));
