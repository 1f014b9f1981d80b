import { range } from 'd3';
import type { SheetOf, StripOf, TreeOf } from '$lib/families/pictures';
import { rangeSheet, winningSplit } from '$lib/families/range';
import { shorten } from '$lib/i18n/numbers';
import type { State } from '$lib/recurrence/recurrence';
import { type Chain, lengthOf, table } from './recurrence';
import { nameOf } from './words';

/** The matrices above the table, with the range and the two parts of its best split. */
const strip: StripOf<Chain> = (scene, state) => {
  const { dims } = scene.input;
  const n = lengthOf(scene.input);
  const [i, j] = state ?? [0, n - 1];
  const k = state && winningSplit(table, scene, state);
  return {
    label: '',
    items: range(n).map((index) => nameOf([index, index])),
    aligned: true,
    bracket: state && [i, j],
    note: (index) => [dims[index], dims[index + 1]].map((size) => shorten(size, 4)).join('×'),
    look(index) {
      if (index < i || index > j) return 'spent';
      if (k === undefined) return 'plain';
      return index <= k ? 'blue' : 'orange';
    },
  };
};

export const memoSheet: SheetOf<Chain> = ({ input, t }) => rangeSheet(lengthOf(input), t);

export const tableSheet: SheetOf<Chain> = (scene, state) => ({
  ...memoSheet(scene, undefined),
  strip: strip(scene, state),
});

export const tree: TreeOf<Chain> = ({ input, t }) => ({
  width: 2 * String(lengthOf(input) - 1).length + 1,
  label: (key) => key.join(','),
  describe: (key) => t('tree.range', { range: nameOf(key as State) }),
});
