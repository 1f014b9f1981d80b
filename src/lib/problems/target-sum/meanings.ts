import { sum } from 'd3';
import type { Meaning, Spot } from '$lib/playground/check/meanings';
import { valuesOf } from '$lib/recurrence/evaluate';
import type { Puzzle } from './input';
import { subsets, ways } from './recurrence';

/** What each number may add to a total. */
type Options = (x: number) => number[];

const SUBSETS: Options = (x) => [0, x];
const SIGNS: Options = (x) => [x, -x];

/** In how many ways the first `used` numbers of the list can make a total. */
function tally(nums: number[], options: Options): (used: number, total: number) => bigint {
  if (options === SUBSETS) {
    const count = valuesOf(subsets({ nums, target: 0n }));
    return (used, total) => (total < 0 ? 0n : count([used, total]));
  }
  // To make a total with the first numbers is to cancel it with the last of the reversed list.
  const count = valuesOf(ways({ nums: nums.toReversed(), target: 0n }));
  return (used, total) => count([nums.length - used, -total]);
}

export function meanings({ nums: given, target }: Puzzle): Meaning[] {
  // Right solutions may sort the numbers, or set the zeros aside.
  const sorted = given.toSorted((a, b) => a - b);
  const orders = [given, sorted, sorted.toReversed(), given.filter(Boolean)];

  const all = [
    { name: 'subsets', options: SUBSETS, totalOf: (s: number) => s },
    { name: 'signed', options: SIGNS, totalOf: (s: number) => s },
    { name: 'signed', options: SIGNS, totalOf: (s: number) => s - sum(given) },
    { name: 'signed', options: SIGNS, totalOf: (s: number) => s - 1000 },
    { name: 'finishing', options: SIGNS, totalOf: (s: number) => Number(target) - s },
  ];

  return orders.flatMap((nums) =>
    all.flatMap(({ name, options, totalOf }) => {
      // By symmetry, the opposite target has the same count.
      const targets = [Number(target), -Number(target)];
      const answers = options === SIGNS ? targets : targets.map((each) => (each + sum(given)) / 2);
      const layouts = [
        // Rows for the first i numbers, for the first i + 1, and for those from i on.
        { size: 2, list: nums, used: ({ key }: Spot) => key[0], from: -1 },
        { size: 2, list: nums, used: ({ key }: Spot) => key[0] + 1, from: -1 },
        {
          size: 2,
          list: nums.toReversed(),
          used: ({ key }: Spot) => nums.length - key[0],
          from: 1,
        },
        { size: 1, list: nums, used: ({ round }: Spot) => round, from: 0 },
      ];
      return layouts.map(({ size, list, used, from }): Meaning => {
        const count = tally(list, options);
        return {
          name,
          expected(spot) {
            const exists = spot.key.length === size && used(spot) >= 0 && used(spot) <= list.length;
            return exists ? count(used(spot), totalOf(spot.key[size - 1])) : undefined;
          },
          combine: (spot, [first, second]) => (used(spot) > 0 ? first + second : undefined),
          isAnswer: (spot) =>
            used(spot) === list.length && answers.includes(totalOf(spot.key[size - 1])),
          sources(spot) {
            const above = size === 1 ? [] : [spot.key[0] + from];
            return options(list[used(spot) - 1]).map((option) => [
              ...above,
              spot.key[size - 1] - option,
            ]);
          },
        };
      });
    }),
  );
}
