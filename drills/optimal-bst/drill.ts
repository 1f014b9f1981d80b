import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

export const problem = drill<{ freq: number[] }>({
  signature: { name: 'optimalBST', result: 'int' },
  fields: { freq: numberList({ most: 200, check: within(0, 10_000) }) },
  presets: {
    popular: { freq: [4, 5, 1, 2, 6] },
    equal: { freq: [2, 2, 2] },
    chain: { freq: [9, 4, 2, 1] },
    one: { freq: [5] },
  },
  random: (draw) => ({ freq: drawList(draw, 4, 1, 9) }),
  domain: recordsOf({ freq: listsOf(wholes([0, 3], [0, 10_000]), [1, 4], 200) }),
});
