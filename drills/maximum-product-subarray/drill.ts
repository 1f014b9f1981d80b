import { drill } from '$lib/drill/drill';
import { converted, listsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';

/** Puts a 0 wherever a product would outgrow 32 bits, which LeetCode promises that none does. */
function within32Bits(nums: number[]): number[] {
  let [low, high] = [1, 1];
  return nums.map((each) => {
    const products = [each, low * each, high * each];
    const fits = products.every((product) => product >= -(2 ** 31) && product < 2 ** 31);
    [low, high] = fits ? [Math.min(...products), Math.max(...products)] : [0, 0];
    return fits ? each : 0;
  });
}

export const problem = drill<{ nums: number[] }>({
  signature: { name: 'maxProduct', result: 'int' },
  fields: { nums: numberList({ most: 5000, check: within(-10, 10) }) },
  check({ nums }) {
    const index = within32Bits(nums).findIndex((each, at) => each !== nums[at]);
    if (index >= 0) throw new Refusal('input.largeProduct', { index });
  },
  presets: {
    signs: { nums: [2, -3, 2, -2, 0, 5, -1] },
    odd: { nums: [-2, -3, -4] },
    zero: { nums: [-3, 0, -2] },
    one: { nums: [-4] },
  },
  random: (draw) => ({ nums: drawList(draw, 6, -3, 3) }),
  domain: converted(
    listsOf(wholes([-2, 3], [-10, 10]), [1, 4], 5000),
    (nums) => ({ nums: within32Bits(nums) }),
    ({ nums }) => nums,
  ),
});
