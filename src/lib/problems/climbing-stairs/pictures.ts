import { asMemo, indexTree, rowSheet, type SheetOf, type TreeOf } from '$lib/families/pictures';
import { keptOnly } from '$lib/families/two-variables';
import type { Staircase } from './recurrence';

export const tableSheet: SheetOf<Staircase> = ({ input: { n }, t }) => rowSheet('i', n, t);
export const memoSheet: SheetOf<Staircase> = (scene, state) => asMemo(tableSheet(scene, state));
export const rollingSheet: SheetOf<Staircase> = (scene, state) =>
  keptOnly(tableSheet(scene, state), state);

export const tree: TreeOf<Staircase> = ({ input: { n }, t }) => indexTree('i', n, 'tree.stair', t);
