import { type Domain, recordsOf, wholes } from '$lib/input/domain';
import type { Staircase } from './recurrence';

export const domain: Domain<Staircase> = recordsOf({ n: wholes([1, 12], [1, 45]) });
