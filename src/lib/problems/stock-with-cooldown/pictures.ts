import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { CASH, type Market, ROW_NAMES } from './recurrence';

/** A column is a day, under its price. */
export function tableSheet(
  { input: { prices }, t }: Scene<Market>,
  state: State | undefined,
): Sheet {
  return {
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
  };
}
