import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { type Pair, prefixes } from './recurrence';
import { rowName } from './words';

/** The table, with a name beside the two rows that are still kept and the rest struck out. */
export function twoRows(scene: Scene<Pair>, state: State | undefined): Sheet {
  const [i] = state ?? [-1];
  return {
    ...prefixes.sheet(scene, state),
    rowNote: ([row]) => rowName(Number(row), i),
    dropped: ([row]) => Number(row) < i - 1,
  };
}
