import type { Bill } from '$lib/families/coins';
import { knapsackSheets } from '$lib/families/knapsack';
import { knapsackOf } from './recurrence';

export const { tableSheet, forwardSheet: sweepSheet } = knapsackSheets<Bill>(({ input, t }) => ({
  ...knapsackOf(input),
  columnName: 'a',
  listName: 'coins',
  rowNote: (i) => (i === 0 ? t('row.none') : t('row.coin', { coin: input.coins[i - 1] })),
}));
