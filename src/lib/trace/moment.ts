import type { Step } from './step';
import type { Key } from './key';
import type { Value } from '../values/value';
import type { Calls } from './calls';
import type { Table } from './table';
import type { Trace } from './trace';

/**
 * One table of a trace, as far as one step. Pictures, explanations and exports get their values
 * here, and there is no way to ask for a later one, so none of them can spoil a prediction.
 */
export class Moment {
  /** Undefined at step 0. */
  readonly current: Step | undefined;
  readonly #trace: Trace;

  constructor(
    trace: Trace,
    readonly step: number,
    readonly table: Table = trace.tables[0],
    /** The last step whose value may be seen. */
    readonly known: number = step,
  ) {
    this.#trace = trace;
    this.current = step > 0 ? trace.step(step) : undefined;
    if (this.current && known < step) this.current.value = undefined;
  }

  get atEnd(): boolean {
    return this.step === this.#trace.length;
  }

  /** The run has no steps at all. */
  get isEmpty(): boolean {
    return this.#trace.length === 0;
  }

  /** Undefined until the last value may be seen. */
  get answer(): Value | undefined {
    return this.known === this.#trace.length ? this.#trace.answer : undefined;
  }

  /** The shape of the whole tree of calls, which holds no values. */
  get calls(): Calls {
    return this.#trace.calls;
  }

  /** The last step of each round. */
  get rounds(): readonly number[] {
    return this.#trace.rounds;
  }

  get round(): number {
    return this.#trace.roundOf(this.step);
  }

  /** What the cell holds now, or held at an earlier step. */
  value(key: Key, step: number = this.step): Value | undefined {
    return this.#trace.valueAt(this.table, key, Math.min(step, this.known));
  }

  /** The last step so far that wrote the cell, or 0. */
  lastWrite(key: Key): number {
    return this.#trace.lastWrite(this.table, key, this.known);
  }

  /** The step that says most about a call: its return or, while it runs, its start. */
  stepOfCall(call: number): number {
    const { starts, ends } = this.#trace.calls;
    return ends[call] <= this.step ? ends[call] : starts[call];
  }

  /** Any step of the run. One that is still to come has its cells, but none of their values. */
  outline(step: number): Step {
    const whole = this.#trace.step(step);
    if (step <= this.known) return whole;
    const reads = whole.reads.map((read) => ({ ...read, value: undefined }));
    return { ...whole, value: undefined, reads };
  }

  /** Whether the step is sure to leave every cell but its own as it was. */
  changesOneCell(step: number): boolean {
    return this.#trace.changesOneCell(step);
  }

  /** The next step, with its cell and its reads but not its value. */
  nextWithoutValue(): Moment {
    return new Moment(this.#trace, this.known + 1, this.table, this.known);
  }
}
