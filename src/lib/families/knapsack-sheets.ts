// The pictures of a knapsack problem's full table and of its one row.
import type { Sheet, Span, Strip } from '../figure/sheet/sheet';
import type { Scene } from '../figure/spec';
import type { State } from '../recurrence/recurrence';
import type { Knapsack } from './knapsack';
import { rowSheet, type SheetOf } from './pictures';

/** A knapsack, with a lesson's own names for its parts. */
interface Labelled extends Knapsack {
  /** What the code calls the amount, and the list of sizes. */
  columnName: string;
  listName: string;
  /** What row i has that the row above lacks. Row 0 has no items. */
  rowNote(i: number): string;
}

type Given = Pick<Scene, 'moment' | 't'>;

/** The items, with that of this round picked out. */
function strip({ listName, sizes }: Labelled, [i]: State = [0]): Strip {
  const focus = i - 1;
  const look: Strip['look'] = (index) =>
    index < focus ? 'spent' : index === focus ? 'active' : 'plain';
  return { label: listName, items: sizes, focus, look };
}

function itemsSheet(knapsack: Labelled, { t }: Given, state: State | undefined): Sheet {
  return {
    columnName: knapsack.columnName,
    rowLabel: ([i]) => `i = ${i}`,
    rowNote: ([i]) => knapsack.rowNote(Number(i)),
    mark: { key: [knapsack.sizes.length, knapsack.limit ?? 0], label: t('cell.answer') },
    strip: strip(knapsack, state),
  };
}

/** The one row, bare. */
function bareRow(knapsack: Labelled, { t }: Given, state: State | undefined): Sheet {
  return {
    ...rowSheet(knapsack.columnName, knapsack.limit ?? 0, t),
    strip: strip(knapsack, state),
  };
}

/**
 * The row, under what it held after each item. The lesson's messages `span.ahead` and
 * `span.behind` label the cells that the sweep has yet to reach and those it has passed; their
 * slot `x` is the item's size.
 */
function sweptSheet(
  knapsack: Labelled,
  scene: Given,
  state: State | undefined,
  direction: 'backward' | 'forward',
): Sheet {
  const { sizes, limit = 0, rowNote } = knapsack;
  const { moment, t } = scene;
  const [i, amount] = state ?? [0, 0];
  const span = (from: number, to: number, key: string): Span => ({
    from,
    to,
    label: t(key, { x: sizes[i - 1] }),
  });
  const spans = (): Span[] =>
    direction === 'backward'
      ? [span(0, amount - 1, 'span.ahead'), span(amount, limit, 'span.behind')]
      : [span(0, amount, 'span.behind'), span(amount + 1, limit, 'span.ahead')];
  return {
    ...bareRow(knapsack, scene, state),
    spans: i === 0 ? [] : spans().filter(({ from, to }) => from <= to),
    earlier: {
      count: sizes.length,
      focus: i - 1,
      last: i - 1,
      label: rowNote,
      value: (row, column) => moment.value([column], moment.rounds[row]),
    },
  };
}

type KnapsackSheets<I> = Record<
  'tableSheet' | 'rowSheet' | 'backwardSheet' | 'forwardSheet',
  SheetOf<I>
>;

/** The full table, the bare row, and the row as each direction sweeps it. */
export function knapsackSheets<I>(labelled: (scene: Scene<I>) => Labelled): KnapsackSheets<I> {
  return {
    tableSheet: (scene, state) => itemsSheet(labelled(scene), scene, state),
    rowSheet: (scene, state) => bareRow(labelled(scene), scene, state),
    backwardSheet: (scene, state) => sweptSheet(labelled(scene), scene, state, 'backward'),
    forwardSheet: (scene, state) => sweptSheet(labelled(scene), scene, state, 'forward'),
  };
}
