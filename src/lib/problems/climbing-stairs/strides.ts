// A way up is written as its strides: "121" climbs four stairs.
import { sum } from 'd3';
import { valuesOf } from '$lib/recurrence/evaluate';
import { ways } from './recurrence';

/** A picture shows no more than this many stairs. */
export const MOST_STAIRS = 8;

export const heightOf = (way: string): number => sum(way, Number);

export const countWays = (n: number): bigint => valuesOf(ways({ n }))([n]);

/** Every way up a low staircase. Up a taller one, those that differ only in the stairs drawn. */
export function someWays(n: number): string[] {
  if (n > MOST_STAIRS) return someWays(MOST_STAIRS).map((end) => '1'.repeat(n - MOST_STAIRS) + end);
  if (n <= 0) return n === 0 ? [''] : [];
  return [1, 2].flatMap((first) => someWays(n - first).map((rest) => first + rest));
}
