// Tries every set of houses, as the bits of a number: no shorter streets, no choice at a time.
import fc from 'fast-check';
import { expect } from 'vitest';

export const entry = 'rob';

export const inputs = fc.record({ nums: fc.array(fc.nat(9), { minLength: 1, maxLength: 9 }) });

export const edges = [[0], [400], [0, 0, 0], [2, 1], [2, 3, 2], [2, 1, 1, 2]].map((nums) => ({
  nums,
}));

const isSafe = (set) => (set & (set << 1)) === 0;
const setsOf = (n) => Array.from({ length: 2 ** n }, (_, set) => set).filter(isSafe);
const worth = (nums, set) => nums.reduce((sum, money, k) => sum + ((set >> k) & 1) * money, 0);

export function answer({ nums }) {
  return Math.max(...setsOf(nums.length).map((set) => worth(nums, set)));
}

export const cell = ({ nums }, [i]) => answer({ nums: nums.slice(0, i) });

export function score({ nums }, moves) {
  const taken = moves.filter(({ option }) => option.role === 'take');
  const set = taken.reduce((bits, { state: [house] }) => bits | (1 << (house - 1)), 0);
  expect(isSafe(set)).toBe(true);
  return worth(nums, set);
}

export const cellsOf = {
  // A set's highest bit is how much of the street it needs.
  first: (n) => new Set(setsOf(n).map(Math.clz32)).size,
  set: (n) => setsOf(n).length,
};
