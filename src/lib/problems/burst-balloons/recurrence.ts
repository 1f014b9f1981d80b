import { range } from 'd3';
import { byLength } from '$lib/families/range';
import { most } from '$lib/recurrence/combine';
import { base, cases, type Option, type Recurrence, type State } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Balloons = { nums: number[] };

/** The row with a 1 at each end, which is never burst. */
export const padded = ({ nums }: Balloons): number[] => [1, ...nums, 1];

/** Balloon k parts the range in two, and pays a price. */
export const partedAt = ([i, j]: State, k: number, price: number): Option<number> => ({
  role: 'last',
  item: k,
  reads: [
    [i, k],
    [k, j],
  ],
  value: (left, right) => left + right + price,
});

/** The most coins from the balloons strictly between i and j, while those two still stand. */
export function coins(input: Balloons): Recurrence<number> {
  const v = padded(input);
  return {
    combine: most,
    goals: [[0, v.length - 1]],
    at: ([i, j]) =>
      i + 1 === j
        ? base(0)
        : cases(
            'last',
            range(i + 1, j).map((k) => ({
              ...partedAt([i, j], k, v[i] * v[k] * v[j]),
              parts: ['left', 'right'],
            })),
          ),
  };
}

export const table = new Solver(coins, ({ nums }) => ({
  size: [nums.length + 1, nums.length + 2],
  order: byLength(nums.length + 2).slice(1),
}));
