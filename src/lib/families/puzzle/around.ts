import { range } from 'd3';

/** Of `count` places, at most `most` in a row, with `place` near their start. */
export function around(place: number, count: number, most: number): number[] {
  const first = Math.max(0, Math.min(place - 2, count - most));
  return range(first, Math.min(first + most, count));
}
