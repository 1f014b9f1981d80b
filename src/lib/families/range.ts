// Problems whose state is a range of n items, from i to j. Only the upper triangle is used.
import { range } from 'd3';
import type { Sheet } from '../figure/sheet/sheet';
import type { Translate } from '../i18n/translate';
import { type Order, rising, type Round } from '../recurrence/order';

/** All the ranges whose ends are `gap` apart, from the top left. */
export function diagonal(n: number, gap: number = 0): Round {
  return { first: [0, gap], stride: [1, 1], length: n - gap };
}

/** Short ranges first. */
export function byLength(n: number): Order {
  return range(n).map((gap) => diagonal(n, gap));
}

/** The single items, then the rows from the bottom up. */
export function byRows(n: number): Order {
  return [diagonal(n), ...range(n - 2, -1, -1).map((i) => rising([i, i + 1], n - 1))];
}

/** The tempting order. It reads rows that are not ready. */
export function fromTheTop(n: number): Order {
  return range(n).map((i) => rising([i, i], n - 1));
}

export function rangeSheet(n: number, t: Translate): Sheet {
  return {
    columnName: 'j',
    rowLabel: ([i]) => `i = ${i}`,
    used: ([i, j]) => i <= j,
    mark: { key: [0, n - 1], label: t('cell.answer') },
  };
}
