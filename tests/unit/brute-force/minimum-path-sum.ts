// Spells out every path as the bits of a number, and adds it up: no subproblems, no table.
import fc from 'fast-check';
import { expect } from 'vitest';

export const entry = 'minPathSum';

const gridOf = (columns) =>
  fc.array(fc.array(fc.nat(9), { minLength: columns, maxLength: columns }), {
    minLength: 1,
    maxLength: 5,
  });
export const inputs = fc.record({ grid: fc.integer({ min: 1, max: 5 }).chain(gridOf) });

export const edges = [[[0]], [[7]], [[3, 0, 999]], [[3], [0], [999]]].map((grid) => ({ grid }));

/** The cost of each path from the top left to a cell. */
export function pathCosts({ grid }, [i, j]) {
  const costs = [];
  for (let bits = 0; bits < 2 ** (i + j); bits++) {
    const downs = Array.from({ length: i + j }, (_, step) => (bits >> step) & 1);
    if (downs.filter(Boolean).length !== i) continue;
    let [row, column, cost] = [0, 0, grid[0][0]];
    for (const down of downs) cost += down ? grid[++row][column] : grid[row][++column];
    costs.push(cost);
  }
  return costs;
}

export const cell = (input, state) => Math.min(...pathCosts(input, state));

export const answer = ({ grid }) => cell({ grid }, [grid.length - 1, grid[0].length - 1]);

export function score({ grid }, moves) {
  const path = moves.map(({ state }) => state).reverse();
  expect([path[0], path.at(-1)]).toEqual([
    [0, 0],
    [grid.length - 1, grid[0].length - 1],
  ]);
  for (const [index, [i, j]] of path.slice(1).entries()) {
    expect([`${i - 1},${j}`, `${i},${j - 1}`]).toContain(String(path[index]));
  }
  return path.reduce((cost, [i, j]) => cost + grid[i][j], 0);
}

/** For each place in a square, the paths that lead to it. */
function pathsIn(side) {
  const grid = Array.from({ length: side }, () => Array(side).fill(0));
  return grid.flatMap((row, i) => row.map((_, j) => pathCosts({ grid }, [i, j])));
}

export const cellsOf = {
  place: (side) => pathsIn(side).length,
  path: (side) => pathsIn(side).flat().length,
};
