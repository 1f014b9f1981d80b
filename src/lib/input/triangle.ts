import type { Field, ListRules } from './field';
import { grid } from './grid';
import { Refusal } from './refusal';

interface TriangleRules {
  /** The most rows that it takes. */
  rows: number;
  check: ListRules['check'];
  aliases?: string[];
}

/** Rows of 1, 2, 3 and more numbers. The problem words the refusal `input.notTriangle`. */
export function triangle({ rows, check, aliases }: TriangleRules): Field<number[][]> {
  return {
    ...grid({ rows, columns: rows, check, aliases, checkLengths }),
    // In a pasted grid, a short first row may be headings, and an empty cell is refused.
    paste: undefined,
  };
}

function checkLengths(cells: number[][]): void {
  const at = cells.findIndex((row, index) => row.length !== index + 1);
  if (at >= 0) throw new Refusal('input.notTriangle', { row: at + 1, count: cells[at].length });
}
