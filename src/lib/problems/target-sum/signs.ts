import { sum } from 'd3';
import type { Puzzle } from './input';

/** A sign for each number, written as an address holds it: `pmp` is plus, minus, plus. */
export type Signs = string;

export function fits(signs: Signs | undefined, { nums }: Puzzle): signs is Signs {
  return signs?.length === nums.length && /^[pm]+$/.test(signs);
}

export function reaches(signs: Signs, { nums, target }: Puzzle): boolean {
  return BigInt(sum(nums, (x, index) => (signs[index] === 'p' ? x : -x))) === target;
}

export function plusIndexes(signs: Signs): number[] {
  return [...signs].flatMap((sign, index) => (sign === 'p' ? [index] : []));
}
