import type { Value } from '../values/value';
import type { Key } from './key';
import type { Table } from './table';

export type StepKind = 'write' | 'call' | 'return' | 'hit';

export interface Read {
  table: Table;
  key: Key;
  /** Which choice the read served, such as `left`. */
  role: string;
  value: Value | undefined;
}

export interface Step {
  kind: StepKind;
  /** A name that each listing maps to its own lines. */
  place: string;
  /** For a call, return or hit: which of its caller's choices it serves. */
  role: string;
  table: Table;
  key: Key;
  /** A call has no value yet. */
  value: Value | undefined;
  reads: Read[];
}
