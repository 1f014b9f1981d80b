// The chart of work for problems on two sequences. It is apart so that a page can fetch it later.
import { range } from 'd3';
import type { Practice } from '../lesson/practice';
import type { CallCounts } from '../recurrence/count';
import type { Item, Prefixes, Sequences } from './prefixes';

/** How many items a call takes off each prefix. */
type Back = [i: 0 | 1, j: 0 | 1];
export const DIAGONAL: Back = [1, 1];
export const UP: Back = [1, 0];
export const LEFT: Back = [0, 1];

/** The calls that a state makes when its last items are equal, and when they are not. */
interface Branches {
  match: Back[];
  differ: Back[];
}

/** The size of an input is the length of its longer sequence. */
export function prefixWork<N extends string, I extends Sequences<N>>(
  { down, across }: Prefixes<N>,
  defaults: I,
  branches: Branches,
): Required<Pick<Practice<I>, 'sizeOf' | 'resized' | 'calls'>> {
  const sizeOf = (input: I): number => Math.max(input[down].length, input[across].length);

  /** Cuts or repeats both sequences in proportion. Two empty ones have nothing to repeat. */
  function resized(given: I, size: number): I {
    const input = sizeOf(given) > 0 ? given : defaults;
    const stretch = (items: Item[]): Item[] =>
      range(Math.round((items.length * size) / sizeOf(input))).map((k) => items[k % items.length]);
    return { ...input, [down]: stretch(input[down]), [across]: stretch(input[across]) };
  }

  return { sizeOf, resized, calls: (input) => callsOn(input[down], input[across], branches) };
}

/** Passes each state's count of calls on to the states that it calls, a row at a time. */
function callsOn(first: Item[], second: Item[], { match, differ }: Branches): CallCounts {
  let [search, memo] = [0n, 1];
  let row = [...second.map(() => 0n), 1n];
  for (let i = first.length; i >= 0; i--) {
    const above = row.map(() => 0n);
    for (let j = second.length; j >= 0; j--) {
      search += row[j];
      if (row[j] === 0n || i === 0 || j === 0) continue;
      const backs = first[i - 1] === second[j - 1] ? match : differ;
      memo += backs.length;
      for (const [up, left] of backs) (up ? above : row)[j - left] += row[j];
    }
    row = above;
  }
  return { search, memo: BigInt(memo) };
}
