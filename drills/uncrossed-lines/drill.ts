import { drill } from '$lib/drill/drill';
import { listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';

const rules = { most: 500, check: within(1, 2000) };
const lists = listsOf(wholes([1, 3], [1, 2000]), [1, 3], 500);

export const problem = drill<{ nums1: number[]; nums2: number[] }>({
  signature: { name: 'maxUncrossedLines', result: 'int' },
  fields: {
    nums1: numberList({ ...rules, aliases: ['A'] }),
    nums2: numberList({ ...rules, aliases: ['B'] }),
  },
  presets: {
    blocking: { nums1: [4, 1, 2, 3], nums2: [1, 2, 1, 3, 4] },
    reversed: { nums1: [1, 2, 3], nums2: [3, 2, 1] },
    repeats: { nums1: [2, 2], nums2: [2, 2, 2, 2] },
  },
  random: (draw) => ({ nums1: drawList(draw, 5, 1, 4), nums2: drawList(draw, 5, 1, 4) }),
  domain: recordsOf({ nums1: lists, nums2: lists }),
});
