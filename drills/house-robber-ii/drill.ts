import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

export const problem = drill<{ nums: number[] }>({
  signature: { name: 'rob', result: 'int' },
  fields: { nums: numberList({ most: 100, check: within(0, 1000) }) },
  presets: {
    ends: { nums: [6, 2, 3, 8, 1, 7] },
    three: { nums: [2, 3, 2] },
    neither: { nums: [1, 9, 1, 9, 1] },
    one: { nums: [5] },
  },
  random: (draw) => ({ nums: drawList(draw, 6, 1, 9) }),
  domain: recordsOf({ nums: listsOf(wholes([0, 3], [0, 1000]), [1, 5], 100) }),
});
