// Bursts the balloons in every order, first to last: no ranges, no table.
import { max, range } from 'd3';
import fc from 'fast-check';
import { subsetsOf } from '../enumerate';

export const entry = 'maxCoins';

export const inputs = fc.record({
  nums: fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 6 }),
});

export const edges = [{ nums: [0] }, { nums: [3, 1, 5, 8] }, { nums: [100, 100, 100, 100] }];

/** Bursts all of a row but its two ends. */
function bestOfEveryOrder(row) {
  const totals = range(1, row.length - 1).map(
    (at) => row[at - 1] * row[at] * row[at + 1] + bestOfEveryOrder(row.toSpliced(at, 1)),
  );
  return max(totals) ?? 0;
}

export const answer = ({ nums }) => bestOfEveryOrder([1, ...nums, 1]);

export const cell = ({ nums }, [i, j]) => bestOfEveryOrder([1, ...nums, 1].slice(i, j + 1));

export const cellsOf = {
  between: (n) => range(n + 2).flatMap((i) => range(i + 1, n + 2)).length,
  standing: (n) => subsetsOf(range(n)).length,
};
