import { range, sum } from 'd3';
import type { Move } from '$lib/recurrence/walk';

/** The houses to rob, counted from 1, in their order along the street. */
export type Plan = number[];

/** A longer sum is written with its middle left out. */
const MOST_TERMS = 6;

export const haulOf = (nums: number[], plan: Plan): number => sum(plan, (house) => nums[house - 1]);

/** A plan's money, as in `5 + 8 + 6 = 19`. */
export function sumOf(nums: number[], plan: Plan): string {
  const haul = haulOf(nums, plan);
  if (plan.length < 2) return String(haul);
  const terms = plan.map((house) => nums[house - 1]);
  const shown = terms.length > MOST_TERMS ? [...terms.slice(0, 2), '…', terms.at(-1)] : terms;
  return `${shown.join(' + ')} = ${haul}`;
}

export function planOf(moves: Move<number>[]): Plan {
  return moves.flatMap(({ state, option }) => (option.role === 'take' ? state : [])).toReversed();
}

/** The odd houses or the even ones, whichever hold more. */
export function everyOther(nums: number[]): Plan {
  const [odd, even] = [1, 2].map((first) => range(first, nums.length + 1, 2));
  return haulOf(nums, even) > haulOf(nums, odd) ? even : odd;
}

/** The richest house that is still safe, again and again. Of equals, the first. */
export function richestFirst(nums: number[]): Plan {
  const houses = range(1, nums.length + 1);
  const robbed = new Set<number>();
  for (const house of houses.toSorted((a, b) => nums[b - 1] - nums[a - 1])) {
    if (!robbed.has(house - 1) && !robbed.has(house + 1)) robbed.add(house);
  }
  return houses.filter((house) => robbed.has(house));
}
