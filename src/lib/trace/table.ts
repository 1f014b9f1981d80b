import type { Cells } from './cells';
import type { Key, Value } from './step';

/** What a table is, apart from the steps that change it. */
export interface Table {
  readonly id: number;
  readonly name: string;
  readonly cells: Cells;
  /** What a cell holds before its first write. */
  readonly start: (key: Key) => Value | undefined;
  /** The step that makes the table. Its starting contents appear then. */
  readonly born: number;
  /** The extremes of all that is written, for colour scales and cell widths. */
  low: number | bigint;
  high: number | bigint;
  longestText: number;
}
