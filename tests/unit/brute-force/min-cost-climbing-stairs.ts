// Tries every set of stairs to stand on, as the bits of a number: no last stride, no shorter climbs.
import { range, sum } from 'd3';
import fc from 'fast-check';

export const entry = 'minCostClimbingStairs';

export const inputs = fc.record({ cost: fc.array(fc.nat(9), { minLength: 2, maxLength: 9 }) });

export const edges = [{ cost: [0, 0] }, { cost: [999, 1] }, { cost: [1, 999] }];

/** The stairs stood on below stair `end`. A route never misses two in a row. */
const routesTo = (end) =>
  range(2 ** end)
    .filter((set) => range(end - 1).every((stair) => (set >> stair) & 3))
    .map((set) => range(end).filter((stair) => (set >> stair) & 1));

export const cell = ({ cost }, [i]) =>
  Math.min(...routesTo(i).map((route) => sum(route, (stair) => cost[stair])));

export const answer = ({ cost }) => cell({ cost }, [cost.length]);

const allRoutes = (n) =>
  range(n + 1).flatMap((end) => routesTo(end).map((below) => [...below, end]));

export const cellsOf = {
  stair: (n) => new Set(allRoutes(n).map((route) => route.at(-1))).size,
  route: (n) => allRoutes(n).length,
};
