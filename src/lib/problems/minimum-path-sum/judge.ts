import type { Extras } from '$lib/playground/check/judge';
import { paths } from '$lib/playground/meaning/families';
import { cheapest, type Costs } from './recurrence';

export const extras: Extras<Costs> = {
  meanings: ({ grid }) => paths(cheapest, grid),
};
