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
    /** The last step whose value may be seen. */
    readonly known: number = step,
  ) {
    this.current = step > 0 ? trace.step(step) : undefined;
    if (this.current && known < step) this.current.value = undefined;
  }

  get atEnd(): boolean {
    return this.step === this.trace.length;
  }

  get round(): number {
    return this.trace.roundOf(this.step);
  }

  /** What the cell holds now, or held at an earlier step. */
  value(key: Key, step: number = this.step): Value | undefined {
    return this.trace.valueAt(this.table, key, Math.min(step, this.known));
  }

  /** The last step so far that wrote the cell, or 0. */
  lastWrite(key: Key): number {
    return this.trace.lastWrite(this.table, key, this.known);
  }

  /** The step that says most about a call: its return or, while it runs, its start. */
  stepOfCall(call: number): number {
    const { starts, ends } = this.trace.calls;
    return ends[call] <= this.step ? ends[call] : starts[call];
  }

  /** The next step, with its cell and its reads but not its value. */
  veiledNext(): Moment {
    return new Moment(this.trace, this.step + 1, this.table, this.step);
  }
}
