// What Labels.svelte draws round a table.
import type { Frame } from '../../figure/sheet/sheet';
import type { Key } from '../../trace/key';
import type { AxisInput } from './inputs';

/** The height of a block's title, and of an input above the columns. */
export const TITLE = 19;
export const STRIP = 27;

/** Columns that belong together. */
export interface Heading {
  title: string | undefined;
  start: number;
  count: number;
  /** The index that runs along them. */
  name: string;
  inputs: AxisInput[];
}

export interface Labelled extends Frame {
  headings: Heading[];
  /** A row's label, and the index at which its inputs are looked up. */
  rowAt(row: number): { label: string; index: number | undefined };
  /** The same index for a faint row above one row. */
  earlierIndex?(row: number): number;
  rowInputs: (AxisInput & { width: number })[];
  /** The room that the rows' labels take. */
  labelWidth: number;
  /** The cells of a walk so far. */
  isRinged?(key: Key): boolean;
}
