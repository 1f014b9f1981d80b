import type { Checks } from '$lib/playground/check/judge';
import { paths } from '$lib/playground/meaning/usual';
import { cheapest, type Costs } from './recurrence';

export const checks: Checks<Costs> = {
  meanings: ({ grid }) => paths(cheapest, grid),
};
