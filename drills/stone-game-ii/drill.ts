import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

export const problem = drill<{ piles: number[] }>({
  signature: { name: 'stoneGameII', result: 'int' },
  fields: { piles: numberList({ most: 100, check: within(1, 10_000) }) },
  presets: {
    fewer: { piles: [3, 4, 1, 5, 2, 8] },
    two: { piles: [4, 5, 1] },
    last: { piles: [1, 1, 1, 9] },
    one: { piles: [6] },
  },
  random: (draw) => ({ piles: drawList(draw, 6, 1, 9) }),
  domain: recordsOf({ piles: listsOf(wholes([1, 3], [1, 10_000]), [1, 6], 100) }),
  // Here it matters that M does not fall after a small move.
  examples: [{ piles: [1, 1, 1, 1, 1, 1, 1, 2, 1] }],
});
