import { type Domain, gridsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Costs } from './recurrence';

export const domain: Domain<Costs> = recordsOf({ grid: gridsOf(wholes([1, 2], [0, 200]), 9, 200) });
