import { drill } from '$lib/drill/drill';
import { converted, listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { boundedNumber, numberList, within } from '$lib/input/field';
import { Unfinished } from '$lib/input/refusal';

type Split = { nums: number[]; k: number };

export const problem = drill<Split>({
  signature: { name: 'splitArray', result: 'int' },
  fields: {
    nums: numberList({ most: 300, check: within(0, 1e6) }),
    k: boundedNumber({ low: 1, high: 50, aliases: ['m'] }),
  },
  check({ nums, k }) {
    if (k > nums.length) throw new Unfinished('input.manyParts', { k, count: nums.length });
  },
  presets: {
    uneven: { nums: [4, 2, 5, 1, 6, 3], k: 3 },
    large: { nums: [1, 2, 9, 2, 1], k: 3 },
    each: { nums: [3, 0, 5, 2], k: 4 },
    whole: { nums: [3, 1, 4], k: 1 },
  },
  random: (draw) => ({ nums: drawList(draw, 6, 1, 9), k: 3 }),
  domain: converted(
    recordsOf<Split>({
      nums: listsOf(wholes([0, 2], [0, 1e6]), [1, 5], 300),
      k: wholes([1, 4], [1, 50]),
    }),
    ({ nums, k }) => ({ nums, k: Math.min(k, nums.length) }),
    (split) => split,
  ),
});
