import { asMemo, indexTree, rowSheet, type SheetOf, type TreeOf } from '$lib/families/pictures';
import { keptOnly } from '$lib/families/two-variables';
import type { Houses } from './recurrence';

/** Each house stands over the cell that decides it. Cell 0 has none. */
export const tableSheet: SheetOf<Houses> = ({ input: { nums }, t }, state) => {
  const i = state?.[0] ?? Infinity;
  return {
    ...rowSheet('i', nums.length, t),
    strip: {
      label: t('strip.money'),
      items: ['', ...nums],
      aligned: true,
      look: (house) => (house === i ? 'active' : house < i ? 'plain' : 'spent'),
    },
  };
};

export const memoSheet: SheetOf<Houses> = (scene, state) => asMemo(tableSheet(scene, state));
export const rollingSheet: SheetOf<Houses> = (scene, state) =>
  keptOnly(tableSheet(scene, state), state);

export const tree: TreeOf<Houses> = ({ input: { nums }, t }) =>
  indexTree('i', nums.length, 'tree.houses', t);
