// Problems whose state is a range of n items, from i to j. Only the upper triangle is used.
import { range } from 'd3';
import type { Sheet, Strip } from '../figure/sheet/sheet';
import type { Scene } from '../figure/spec';
import type { Translate } from '../i18n/translate';
import { type Order, rising, type Round } from '../recurrence/order';
import type { State } from '../recurrence/recurrence';
import type { Solver } from '../recurrence/solver';
import { sameKey } from '../trace/key';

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

/** The input above the table, with a range and its two ends picked out. */
export function endsStrip(label: string, items: Strip['items'], state: State | undefined): Strip {
  const [i, j] = state ?? [-1, items.length];
  return {
    label,
    items,
    aligned: true,
    look(index) {
      if (index < i || index > j) return 'spent';
      if (i === j) return 'active';
      return index === i ? 'blue' : index === j ? 'orange' : 'plain';
    },
  };
}

/** Known only once the step on show has worked this range out. */
export function winningSplit<I>(
  solver: Solver<I, number>,
  { input, moment }: Scene<I>,
  state: State,
): number | undefined {
  const worked = solver.workedAt(input, moment);
  if (!worked || !sameKey(worked.state, state)) return undefined;
  return worked.options.find(({ won }) => won)?.item;
}
