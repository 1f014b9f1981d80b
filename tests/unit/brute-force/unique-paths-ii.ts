// Lists every path with the number of obstacles on it, and counts those that have none.
import fc from 'fast-check';
import { pathCosts } from './minimum-path-sum';

export { cellsOf } from './minimum-path-sum';

export const entry = 'uniquePathsWithObstacles';

const gridOf = (columns) =>
  fc.array(fc.array(fc.constantFrom(0, 0, 0, 0, 1), { minLength: columns, maxLength: columns }), {
    minLength: 1,
    maxLength: 5,
  });
export const inputs = fc.record({ grid: fc.integer({ min: 1, max: 5 }).chain(gridOf) });

export const edges = [[[0]], [[1]], [[0, 1, 0]], [[0], [1], [0]], [[0, 1]]].map((grid) => ({
  grid,
}));

export const cell = (input, state) =>
  BigInt(pathCosts(input, state).filter((hit) => hit === 0).length);

export const answer = ({ grid }) => cell({ grid }, [grid.length - 1, grid[0].length - 1]);
