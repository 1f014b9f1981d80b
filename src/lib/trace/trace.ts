import type { Calls } from './calls';
import type { Step } from './step';
import type { Key } from './key';
import type { Value } from '../values/value';
import type { Table } from './table';

/** A finished run, which can be read at any step in the same short time. */
export interface Trace {
  readonly length: number;
  readonly tables: readonly Table[];
  readonly calls: Calls;
  /** The last step of each round of the outer loop. An empty round repeats the one before. */
  readonly rounds: readonly number[];
  readonly answer: Value;
  /** Step `k`, from 1 to the length. */
  step(k: number): Step;
  /** The last step up to `k` that wrote the cell, or 0. */
  lastWrite(table: Table, key: Key, k: number): number;
  /** What the cell holds just after step `k`. */
  valueAt(table: Table, key: Key, k: number): Value | undefined;
  roundOf(k: number): number;
  /** Whether step `k` is sure to leave every cell but its own as it was. */
  changesOneCell(k: number): boolean;
}
