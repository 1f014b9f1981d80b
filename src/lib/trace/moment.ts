import type { Key, Step, Value } from './step';
import type { Table } from './table';
import type { Trace } from './trace';

/**
 * One table of a trace, as far as one step. Pictures, explanations and exports get their values
 * here, and there is no way to ask for a later one, so none of them can spoil a prediction.
 */
export class Moment {
  /** Undefined at step 0. */
  readonly current: Step | undefined;

  constructor(
    readonly trace: Trace,
    readonly step: number,
    readonly table: Table = trace.tables[0],
  ) {
    this.current = step > 0 ? trace.step(step) : undefined;
  }

  get atEnd(): boolean {
    return this.step === this.trace.length;
  }

  get round(): number {
    return this.trace.roundOf(this.step);
  }

  /** What the cell holds now, or held at an earlier step. */
  value(key: Key, step: number = this.step): Value | undefined {
    return this.trace.valueAt(this.table, key, Math.min(step, this.step));
  }

  /** The step that gave the cell its present value, or 0 if it has none. */
  lastWrite(key: Key): number {
    if (this.value(key) === undefined) return 0;
    return this.trace.lastWrite(this.table, key, this.step) || this.table.born;
  }

  rewind(step: number): Moment {
    return new Moment(this.trace, Math.min(step, this.step), this.table);
  }
}
