// Where a problem's right answers come from.
import type { Input } from '../../input/read-input';

export interface Answer {
  /** As Python code, with a text in double quotes. */
  text: string;
  /** Other answers that are right too, written in the same way. */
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

export const rightsOf = ({ text, others = [] }: Answer): string[] => [text, ...others];

/** An answer as JavaScript writes it. A text is in quotes, so it is never taken for a truth value. */
export const inScript = (python: string): string =>
  /^(True|False)$/.test(python) ? python.toLowerCase() : python;

export function inPython(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return value === true ? 'True' : value === false ? 'False' : String(value);
}
