import type { Extras } from '$lib/playground/check/judge';
import { meaningsOf, plain } from '$lib/playground/meaning/families';
import { type Staircase, ways } from './recurrence';

export const extras: Extras<Staircase> = {
  meanings: ({ n }) =>
    meaningsOf('ways', ways({ n }), [[plain('i')], [plain('i + 1')], [plain('n − i', { n })]]),
};
