import { knapsackSheets } from '$lib/families/knapsack';
import { pairTree, type SheetOf, type TreeOf } from '$lib/families/pictures';
import { type Item, itemAt } from './items';
import { type Packing, shapeOf } from './recurrence';

/** The most characters that a phone has room for beside a row. */
const LONGEST_NOTE = 8;

/** The item's weight and, if there is room, its value. */
function noteOf({ w, v }: Item): string {
  const both = `w${w} v${v}`;
  return both.length <= LONGEST_NOTE ? both : `w${w}`;
}

export const { tableSheet, backwardSheet: sweepSheet } = knapsackSheets<Packing>(
  ({ input, t }) => ({
    ...shapeOf(input),
    columnName: 'c',
    listName: 'weights',
    rowNote: (i) => (i === 0 ? t('row.none') : noteOf(itemAt(input, i))),
  }),
);

export const memoSheet: SheetOf<Packing> = (scene) => ({
  ...tableSheet(scene, undefined),
  strip: undefined,
});

export const tree: TreeOf<Packing> = ({ input: { weights, capacity }, t }) =>
  pairTree([weights.length, capacity], ([i, c]) => t('tree.state', { i, c }));
