import { sum } from 'd3';
import { knapsacks } from '$lib/playground/check/families';
import type { Axis } from '$lib/playground/check/layouts';
import type { Meaning } from '$lib/playground/check/meanings';
import { total } from '$lib/recurrence/combine';
import { base, cases, copy, type Recurrence } from '$lib/recurrence/recurrence';
import type { Puzzle } from './input';

/** In how many ways the first i numbers make s, if each is multiplied by one of the factors. */
const tally = (nums: number[], factors: number[], goal: number): Recurrence<bigint> => ({
  combine: total,
  goals: [[nums.length, goal]],
  at: ([i, s]) =>
    i === 0
      ? base(s === 0 ? 1n : 0n)
      : cases(
          'add',
          factors.map((factor) => copy('add', [i - 1, s - factor * nums[i - 1]])),
        ),
});

const sums = (...places: Axis['places']): Axis => ({
  has: Number.isInteger,
  part: (s) => `sum = ${s}`,
  places,
  starts: [],
});

export function meanings({ nums, target }: Puzzle): Meaning[] {
  // Right solutions may sort the numbers, or set the zeros aside.
  const orders = {
    nums,
    'sorted(nums)': nums.toSorted((a, b) => a - b),
    '[x for x in nums if x]': nums.filter(Boolean),
  };
  const [all, wanted] = [sum(nums), Number(target)];
  // By symmetry, the opposite target has the same count.
  const kinds = [wanted, -wanted].flatMap((goal) => [
    { name: 'subsets', factors: [0, 1], goal: (goal + all) / 2, axis: sums([1, 0]) },
    { name: 'signed', factors: [1, -1], goal, axis: sums([1, 0], [1, all], [1, 1000]) },
  ]);
  const running = { ...sums([-1, wanted]), part: (s: number) => `sum = ${wanted - s}` };
  kinds.push({ name: 'finishing', factors: [1, -1], goal: wanted, axis: running });

  return Object.entries(orders).flatMap(([code, list]) =>
    kinds.flatMap(({ name, factors, goal, axis }) =>
      knapsacks(name, (input) => tally(input[code], factors, goal), { [code]: list }, axis),
    ),
  );
}
