import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

export const problem = drill<{ nums: number[] }>({
  signature: { name: 'deleteAndEarn', result: 'int' },
  fields: { nums: numberList({ most: 5000, check: within(1, 10_000) }) },
  presets: {
    greedy: { nums: [2, 6, 1, 3, 7, 2, 6, 1] },
    copies: { nums: [3, 4, 3, 2, 3] },
    gaps: { nums: [6, 1, 4] },
    one: { nums: [1] },
  },
  random: (draw) => ({ nums: drawList(draw, 8, 1, 7) }),
  domain: recordsOf({ nums: listsOf(wholes([1, 4], [1, 10_000]), [1, 5], 5000) }),
});
