import { sum } from 'd3';
import { drill } from '$lib/drill/drill';
import { listsOf, only, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { numberList, within } from '$lib/input/field';
import { Refusal } from '$lib/input/refusal';

/** LeetCode promises this. Pile k holds the items at which the longest length is k. */
function answerFits(nums: number[]): boolean {
  const piles = [[{ value: -Infinity, ways: 1 }]];
  for (const value of nums) {
    const below = piles.findLastIndex((pile) => pile[pile.length - 1].value < value);
    const ways = sum(piles[below], (item) => (item.value < value ? item.ways : 0));
    (piles[below + 1] ??= []).push({ value, ways });
  }
  return sum(piles[piles.length - 1], ({ ways }) => ways) < 2 ** 31;
}

export const problem = drill<{ nums: number[] }>({
  signature: { name: 'findNumberOfLIS', result: 'int' },
  fields: { nums: numberList({ most: 1500, check: within(-1e6, 1e6) }) },
  check({ nums }) {
    if (!answerFits(nums)) throw new Refusal('input.largeCount');
  },
  presets: {
    branches: { nums: [2, 1, 5, 4, 7, 6, 3] },
    equal: { nums: [3, 3, 3] },
    repeats: { nums: [1, 1, 2, 2, 3, 3] },
    rising: { nums: [1, 2, 3, 4] },
  },
  random: (draw) => ({ nums: drawList(draw, 7, 1, 9) }),
  domain: recordsOf({
    nums: only(listsOf(wholes([-1, 2], [-1e6, 1e6]), [1, 5], 1500), answerFits),
  }),
});
