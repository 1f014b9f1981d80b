// Where a problem's right answers come from.
import type { Input } from '../../input/read-input';

export interface Answer {
  /** As Python would print it. */
  text: string;
  /** Other answers that are right too, printed in the same way. */
  others?: string[];
  cells: number;
  /** How many cells and options the table took. */
  work: number;
}

export interface Reference<I = Input> {
  /** Undefined if the table has more than `mostCells`. It pauses often. */
  answer(input: I, mostCells: number): Generator<number, Answer | undefined, void>;
  /** Whether plain recursion would make more than so many calls. */
  callsExceed(input: I, calls: number): boolean;
}

export function inPython(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return value === true ? 'True' : value === false ? 'False' : String(value);
}
