import type { Run } from './solve';

/** The least and the greatest that an index is. With no cells, the low is above the high. */
export type Extent = [low: number, high: number];

const measured = new WeakMap<Run, Extent[][]>();

/** By table, and then by axis. */
export function extentsOf(run: Run): Extent[][] {
  const { formula, store } = run;
  const known = measured.get(run);
  if (known) return known;
  const extents = formula.tables.map(({ indexes }) =>
    indexes.map((): Extent => [Infinity, -Infinity]),
  );
  for (let cell = 0; cell < store.count; cell++) {
    const own = extents[store.tables[cell]];
    for (let axis = 0; axis < own.length; axis++) {
      const index = store.indexOf(cell, axis);
      if (index < own[axis][0]) own[axis][0] = index;
      if (index > own[axis][1]) own[axis][1] = index;
    }
  }
  measured.set(run, extents);
  return extents;
}
