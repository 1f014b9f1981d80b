import { sum } from 'd3';
import type { Meaning, Spot } from '$lib/playground/check/meanings';
import type { Puzzle } from '../input';

/** What each number may add to a total. */
type Options = (x: number) => number[];

const SUBSETS: Options = (x) => [0, x];
const SIGNS: Options = (x) => [x, -x];

/** For each count of numbers used: in how many ways each total can be made. */
function tallies(nums: number[], options: Options): Map<number, bigint>[] {
  const rows = [new Map([[0, 1n]])];
  for (const x of nums) {
    const row = new Map<number, bigint>();
    for (const [total, count] of rows[rows.length - 1]) {
      for (const option of options(x))
        row.set(total + option, (row.get(total + option) ?? 0n) + count);
    }
    rows.push(row);
  }
  return rows;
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
        const rows = tallies(list, options);
        return {
          name,
          expected(spot) {
            const row = spot.key.length === size ? rows[used(spot)] : undefined;
            return row && (row.get(totalOf(spot.key[size - 1])) ?? 0n);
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
