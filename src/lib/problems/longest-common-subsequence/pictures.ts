import type { SheetOf } from '$lib/families/pictures';
import { type Pair, prefixes } from './recurrence';
import { rowName } from './words';

/** The table, with a name beside the two rows that are still kept and the rest struck out. */
export const twoRows: SheetOf<Pair> = (scene, state) => {
  const [i] = state ?? [-1];
  return {
    ...prefixes.sheet(scene, state),
    rowNote: ([row]) => rowName(Number(row), i),
    dropped: ([row]) => Number(row) < i - 1,
  };
};
