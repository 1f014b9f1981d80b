import { endingSheet, type List } from '$lib/families/ending';
import type { SheetOf, StripOf } from '$lib/families/pictures';

/** The numbers above their cells, with those that the current one may follow picked out. */
const strip: StripOf<List> = ({ input: { nums }, moment }, state) => ({
  label: 'nums',
  items: nums,
  aligned: true,
  look(j) {
    if (!state || j > state[0]) return 'plain';
    if (j === state[0]) return 'active';
    // While Test me asks, finding the smaller numbers is the reader's job.
    if (moment.value(state) === undefined) return 'plain';
    return nums[j] < nums[state[0]] ? 'blue' : 'spent';
  },
});

export const sheet: SheetOf<List> = (scene, state) => endingSheet(scene, strip(scene, state));
