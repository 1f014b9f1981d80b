import { type Domain, gridsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Costs } from './recurrence';

const grids = gridsOf(wholes([1, 2], [0, 200]), 9, 200);

/** With only 1s and 2s, a small grid never makes the cheaper square on the left the dearer to reach. */
const misleading = [
  [1, 1],
  [3, 2],
  [1, 1],
];

export const domain: Domain<Costs> = recordsOf({
  grid: { ...grids, small: () => [...grids.small(), misleading] },
});
