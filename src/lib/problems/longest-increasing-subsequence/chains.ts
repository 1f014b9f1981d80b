// A chain is a subsequence, given as its indexes from left to right.
import { exact, listed } from '$lib/i18n/numbers';
import type { Move } from '$lib/recurrence/walk';

/** Longer chains are written with a gap. */
const MOST_WRITTEN = 12;

export const chainOf = (moves: Move<number>[]): number[] =>
  moves.map(({ state: [i] }) => i).toReversed();

/** Starts with the first number, and takes every one that it can. */
export function greedyChain(nums: number[]): number[] {
  const chain = [0];
  for (const [i, x] of nums.entries()) if (x > nums[chain[chain.length - 1]]) chain.push(i);
  return chain;
}

export function written(nums: number[], chain: number[]): string {
  const numbers = chain.map((i) => exact(nums[i]));
  return listed(numbers, MOST_WRITTEN);
}
