// Tries every set of stairs to tread on, as the bits of a number: no smaller staircases.
import fc from 'fast-check';

export const entry = 'climbStairs';

export const inputs = fc.record({ n: fc.integer({ min: 1, max: 11 }) });

export const edges = [{ n: 1 }, { n: 2 }, { n: 13 }];

/** A climb treads on the ground and the top, and never misses two stairs in a row. */
export function answer({ n }) {
  let count = 0n;
  for (let set = 2 ** n; set < 2 ** (n + 1); set++) {
    if (set % 2 === 1 && !set.toString(2).includes('00')) count++;
  }
  return count;
}

export const cell = (_, [n]) => answer({ n });
