import type { EarlierRows } from '$lib/figure/sheet/sheet';
import type { FigureSpec, Scene } from '$lib/figure/spec';
import type { Moment } from '$lib/trace/moment';
import type { Game } from '../input';
import { rolling } from '../methods/rolling';
import { explainLead, leadVerdict } from './lead';
import { type Range, rangeStrip } from './range';

/** The cell of the full table that a step of the one row stands for. */
function rangeAt({ current, round }: Moment, n: number): Range | undefined {
  if (!current) return undefined;
  const j = Number(current.key[0]);
  return [round === 0 ? j : n - 1 - round, j];
}

/** The step at which either table method works out a range. */
export function stepOf([i, j]: Range, n: number): number {
  const rowsBelow = n - 2 - i;
  return i === j ? i + 1 : n + (rowsBelow * (rowsBelow + 1)) / 2 + (j - i);
}

/** The full table, rebuilt from what the row held earlier. */
function faintTable({ input, moment }: Scene<Game>): EarlierRows {
  const n = input.nums.length;
  const [i, j] = rangeAt(moment, n) ?? [0, -1];
  const written = (row: number, column: number): boolean =>
    row <= column && stepOf([row, column], n) <= moment.known;
  return {
    count: n,
    focus: Math.max(0, i - 1),
    last: n - 1,
    label: (row) => `i = ${row}`,
    value: (row, column) =>
      written(row, column) ? moment.value([column], stepOf([row, column], n)) : undefined,
    look(row, column) {
      if (row > column) return undefined;
      if (row === i && column === j) return 'active';
      if (i < j && row === i + 1 && column === j) return 'blue';
      if (i < j && row === i && column === j - 1) return 'orange';
      return written(row, column) && !(row > 0 && written(row - 1, column)) ? 'held' : 'plain';
    },
  };
}

export const rollingFigure: FigureSpec<Game> = {
  run: rolling,
  layout: 'beside',
  verdict: leadVerdict,
  quiz: () => import('../practice/quiz'),

  explain(scene) {
    const { current } = scene.moment;
    const range = rangeAt(scene.moment, scene.input.nums.length);
    if (!current || !range) return { sentence: scene.t.rich('rolling.start') };
    return explainLead(scene, current, range, (_, j) => `dp[${j}]`);
  },

  caption({ input, moment, t }) {
    const [i, j] = rangeAt(moment, input.nums.length) ?? [];
    if (moment.atEnd) return [];
    return i === undefined || j === undefined
      ? t.rich('rolling.key')
      : t.rich('rolling.stands', { i, j });
  },

  sheet(scene) {
    const { input, moment, t } = scene;
    const n = input.nums.length;
    return {
      columnName: 'j',
      rowLabel: () => 'dp',
      mark: { key: [n - 1], label: t('cell.answer') },
      strip: rangeStrip(input.nums, rangeAt(moment, n), t),
      earlier: faintTable(scene),
    };
  },
};
