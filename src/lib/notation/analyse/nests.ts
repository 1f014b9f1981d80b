// The ways to nest a loop for each index, and which reads each of them allows.
import { cross, range } from 'd3';
import type { Bearing } from '../run/reach';

export interface Loop {
  axis: number;
  direction: 1 | -1;
}

/** From the outermost loop to the innermost. */
export type Nest = Loop[];

/** The more usual come first: rows before columns, and rising before falling. */
export function nestsOf(arity: number, axes: number[] = range(arity)): Nest[] {
  if (axes.length === 0) return [[]];
  return axes.flatMap((axis) =>
    cross(
      [1, -1] as const,
      nestsOf(
        arity,
        axes.filter((other) => other !== axis),
      ),
      (direction, inner): Nest => [{ axis, direction }, ...inner],
    ),
  );
}

/** −1 if the loops come to the cell that is read before its reader, 1 if after, and 0 if together. */
export function timingOf(nest: Nest, bearing: Bearing): number {
  const deciding = nest.find(({ axis }) => bearing[axis] !== 0);
  return deciding ? bearing[deciding.axis] * deciding.direction : 0;
}

/** A read at the same indexes is of another table, and no loop decides when that is filled. */
export function allows(nest: Nest, bearings: Bearing[]): boolean {
  return bearings.every((bearing) => timingOf(nest, bearing) <= 0);
}

/** How many of the outer loops it takes to put every read before its reader. The rest are free. */
export function depthNeeded(nest: Nest, bearings: Bearing[]): number {
  return Math.max(
    0,
    ...bearings.map((bearing) => nest.findIndex(({ axis }) => bearing[axis] !== 0) + 1),
  );
}

/** With one row, a cell of the row before is still there only if the sweep has not passed it. */
export function isOverwritten([outer, ...inner]: Nest, bearing: Bearing): boolean {
  return bearing[outer.axis] !== 0 && timingOf(inner, bearing) < 0;
}

/** Shorter ranges first works if each read lies within its reader's range, from i to j. */
export function isInside([i, j]: Bearing): boolean {
  return i >= 0 && j <= 0;
}
