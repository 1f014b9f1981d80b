// Weighs every subset of the items, one for each bit pattern: no smaller bags, no table.
import fc from 'fast-check';
import { expect } from 'vitest';

export const entry = 'knapsack';

export const inputs = fc
  .tuple(fc.array(fc.tuple(fc.nat(6), fc.nat(9)), { minLength: 1, maxLength: 6 }), fc.nat(10))
  .map(([items, capacity]) => ({
    weights: items.map(([weight]) => weight),
    values: items.map(([, value]) => value),
    capacity,
  }));

export const edges = [
  { weights: [1, 2], values: [2, 3], capacity: 2 },
  { weights: [0, 1], values: [4, 9], capacity: 0 },
  { weights: [1_000_000], values: [1_000_000], capacity: 3 },
  { weights: [1], values: [1], capacity: 2 },
];

const total = (list, indexes) => indexes.reduce((sum, index) => sum + list[index], 0);

export function answer({ weights, values, capacity }) {
  const subsets = Array.from({ length: 2 ** weights.length }, (_, bits) =>
    [...weights.keys()].filter((index) => (bits >> index) & 1),
  );
  const light = subsets.filter((subset) => total(weights, subset) <= capacity);
  return Math.max(...light.map((subset) => total(values, subset)));
}

export function cell({ weights, values }, [count, capacity]) {
  return answer({ weights: weights.slice(0, count), values, capacity });
}

export function score({ weights, values, capacity }, moves) {
  const taken = moves
    .filter(({ option }) => option.role === 'take')
    .map(({ state }) => state[0] - 1);
  expect(new Set(taken).size).toBe(taken.length);
  expect(total(weights, taken)).toBeLessThanOrEqual(capacity);
  return total(values, taken);
}

/** Every subset of the first `count` items, as its weight. The weights repeat the lesson's six. */
const loads = (count) =>
  Array.from({ length: 2 ** count }, (_, bits) =>
    [...Array(count).keys()].reduce(
      (sum, k) => sum + ((bits >> k) & 1) * [3, 2, 3, 2, 1, 1][k % 6],
      0,
    ),
  );
const upTo = (n) => [...Array(n + 1).keys()];

export const cellsOf = {
  room: (n) => upTo(n).flatMap(() => upTo(n)).length,
  bag: (n) => upTo(n).flatMap((count) => loads(count).filter((load) => load <= n)).length,
};
