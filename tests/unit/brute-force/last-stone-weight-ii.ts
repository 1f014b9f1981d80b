// Plays every order of smashes: no piles, no table.
import { range, sum } from 'd3';
import fc from 'fast-check';
import { subsetsOf } from '../enumerate';

export const entry = 'lastStoneWeightII';

export const inputs = fc.record({
  stones: fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 6 }),
});

export const edges = [{ stones: [1] }, { stones: [3, 5, 3, 5, 3] }, { stones: [100, 1] }];

export function answer({ stones }) {
  if (stones.length < 2) return sum(stones);
  const smashed = stones.flatMap((a, j) =>
    stones.slice(0, j).map((b, i) => [...stones.toSpliced(j, 1).toSpliced(i, 1), Math.abs(a - b)]),
  );
  return Math.min(...smashed.map((left) => answer({ stones: left.filter(Boolean) })));
}

export function cell({ stones }, [count, limit]) {
  const weights = subsetsOf(stones.slice(0, count)).map((pile) => sum(pile));
  return Math.max(...weights.filter((weight) => weight <= limit));
}

export const cellsOf = {
  room: (n) => range(n + 1).flatMap(() => range(sum(Array(n).fill(10)) / 2 + 1)).length,
  pile: (n) => range(n + 1).flatMap((i) => subsetsOf(range(i))).length,
};
