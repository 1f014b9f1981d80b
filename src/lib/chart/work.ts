import { range } from 'd3';
import type { Practice } from '../lesson/practice';
import { countCalls } from '../recurrence/count';
import { countSteps } from '../recurrence/order';
import type { TableSolver } from '../recurrence/solver';

/** The work at one size: calls for a search or a memo, and cells written for a table. */
export interface Measured {
  size: number;
  work: Record<'search' | 'memo' | 'table', bigint>;
}

/** Every size up to this one is measured. Past it, sizes grow by equal factors. */
const SMALL = 20;
const LARGE_POINTS = 10;

/** The work on inputs like this one, from the smallest size up to its own or further. */
export function* measure<I>(
  table: TableSolver<I>,
  practice: Practice<I>,
  given: I,
): Generator<number, Measured[], void> {
  const own = practice.sizeOf(given);
  const growth = (Math.max(own, SMALL) / SMALL) ** (1 / LARGE_POINTS);
  const large = range(LARGE_POINTS).map((k) => Math.round(SMALL * growth ** k));
  const sizes = [...new Set([...range(1, SMALL), ...large, own])].sort((a, b) => a - b);

  const points: Measured[] = [];
  for (const size of sizes) {
    const input = size === own ? given : practice.resized(given, size);
    const calls = practice.calls?.(input) ?? (yield* countCalls(table.recurrence(input)));
    points.push({
      size,
      work: { ...calls, table: BigInt(countSteps(table.plan(input).order)) },
    });
    yield points.length / sizes.length;
  }
  return points;
}
