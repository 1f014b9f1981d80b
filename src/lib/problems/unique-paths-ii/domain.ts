import { type Domain, gridsOf, only, recordsOf, wholes } from '$lib/input/domain';
import type { Obstacles } from './recurrence';

/** LeetCode promises no more, so that the answer fits an int. */
const MOST_PATHS = 2_000_000_000;
/** With many more obstacles, a large grid would hardly ever have a path. */
const BLOCKED = 0.15;

const squares: Domain<number> = {
  ...wholes([0, 1]),
  random: (draw) => Number(draw() < BLOCKED),
  shaped: ({ level }) => Number(level > 1 - BLOCKED),
};

function hasFewPaths({ grid }: Obstacles): boolean {
  const ways = new Float64Array(grid[0].length).fill(1, 0, 1);
  for (const row of grid) row.forEach((x, j) => (ways[j] = x ? 0 : ways[j] + (ways[j - 1] ?? 0)));
  return ways[ways.length - 1] <= MOST_PATHS;
}

export const domain: Domain<Obstacles> = only(
  recordsOf<Obstacles>({ grid: gridsOf(squares, 9, 100) }),
  hasFewPaths,
);
