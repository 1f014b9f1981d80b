import type { Cells, WritableCells } from './cells';
import type { Key } from './key';
import { isInfinite, isNumeric, type Value } from '../values/value';

/** The range of all that a table ever holds, for colour scales and cell widths. */
export class Extremes {
  low: number | bigint = 0;
  high: number | bigint = 0;
  longestText = 0;
  hasBooleans = false;

  include(value: Value): void {
    // A boolean asks for no room, because one letter will do.
    if (typeof value === 'boolean') this.hasBooleans = true;
    else if (!isNumeric(value)) this.longestText = Math.max(this.longestText, String(value).length);
    else if (isInfinite(value)) return;
    else if (value < this.low) this.low = value;
    else if (value > this.high) this.high = value;
  }
}

/** What a table is, apart from the steps that change it. */
export interface Table {
  readonly id: number;
  readonly name: string;
  readonly cells: Cells;
  readonly extremes: Extremes;
}

/** A table that a lesson's method fills. */
export interface LoggedTable extends Table {
  readonly cells: WritableCells;
  /** What a cell holds before its first write. */
  readonly start: (key: Key) => Value | undefined;
  /** The step that makes the table. Its starting contents appear then. */
  readonly born: number;
}
