import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

export const problem = drill<{ stoneValue: number[] }>({
  signature: { name: 'stoneGameIII', result: 'String' },
  fields: { stoneValue: numberList({ most: 5000, check: within(-1000, 1000) }) },
  presets: {
    less: { stoneValue: [2, 1, 3, -2, 4, 7] },
    bob: { stoneValue: [2, 1, 1, 9] },
    tie: { stoneValue: [1, 2, 2, 5] },
    negative: { stoneValue: [-2, -1, -4] },
  },
  // The later stones are worth more, or Alice would nearly always win.
  random: (draw) => ({ stoneValue: [...drawList(draw, 3, -5, 2), ...drawList(draw, 4, -2, 7)] }),
  domain: recordsOf({ stoneValue: listsOf(wholes([-1, 2], [-1000, 1000]), [1, 5], 5000) }),
});
