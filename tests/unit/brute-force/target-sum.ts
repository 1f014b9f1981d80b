// Lists the total of every choice of signs: no reduction, no table.
import { range } from 'd3';
import fc from 'fast-check';
import { subsetsOf } from '../enumerate';

export const entry = 'findTargetSumWays';

export const puzzles = fc.record({
  nums: fc.array(fc.nat(5), { minLength: 1, maxLength: 7 }),
  target: fc.bigInt({ min: -12n, max: 12n }),
});

export const edges = [
  { nums: [100], target: -200n },
  { nums: [1, 2, 3, 4, 5], target: 3n },
];

export function countSigns({ nums, target }) {
  const totals = nums.reduce((sums, x) => sums.flatMap((sum) => [sum + x, sum - x]), [0]);
  return totals.filter((total) => total === Number(target)).length;
}

export { puzzles as inputs, countSigns as answer };

export function cell({ nums }, [i, wanted]) {
  const sums = nums.slice(0, i).reduce((all, x) => all.flatMap((sum) => [sum, sum + x]), [0]);
  return sums.filter((sum) => sum === wanted).length;
}

export const cellsOf = {
  count: (n) => range(n + 1).flatMap(() => range(51)).length,
  subset: (n) => range(n + 1).flatMap((i) => subsetsOf(range(i))).length,
};
