import type { Checks } from '$lib/playground/check/judge';
import { meaningsOf, plain } from '$lib/playground/meaning/usual';
import { type Staircase, ways } from './recurrence';

export const checks: Checks<Staircase> = {
  meanings: ({ n }) =>
    meaningsOf('ways', ways({ n }), [[plain('i')], [plain('i + 1')], [plain('n − i', { n })]]),
};
