import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

export const problem = drill<{ nums: number[] }>({
  signature: { name: 'findLengthOfLCIS', result: 'int' },
  fields: { nums: numberList({ most: 5000, longest: 100_000, check: within(-1e9, 1e9) }) },
  presets: {
    dip: { nums: [2, 6, 3, 4, 7, 7, 9] },
    equal: { nums: [4, 4, 4, 4] },
    rising: { nums: [-3, -1, 0, 5, 8] },
    one: { nums: [5] },
  },
  random: (draw) => ({ nums: drawList(draw, 8, 1, 9) }),
  domain: recordsOf({ nums: listsOf(wholes([-1, 2], [-1e9, 1e9]), [1, 5], 5000) }),
});
