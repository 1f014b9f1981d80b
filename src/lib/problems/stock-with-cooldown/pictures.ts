import type { SheetOf } from '$lib/families/pictures';
import { CASH, type Market, ROW_NAMES } from './recurrence';

/** A column is a day, under its price. */
export const tableSheet: SheetOf<Market> = ({ input: { prices }, t }, state) => ({
  columnName: 'i',
  rowLabel: ([s]) => ROW_NAMES[Number(s)],
  rowNote: ([s]) => `s = ${s}`,
  mark: { key: [CASH, prices.length - 1], label: t('cell.answer') },
  strip: {
    label: t('strip.price'),
    items: prices,
    aligned: true,
    look: (day) => (day === state?.[1] ? 'active' : 'plain'),
  },
});
