// The steps of a table that has been filled. It keeps no reads: a step's are found by working its
// cell out again, so two million cells cost no more than their values.
import { readsOf } from '../../notation/run/recurrence';
import type { Sequence } from '../../notation/run/sequence';
import type { Run } from '../../notation/run/solve';
import { type Reader, type Working, workingOf } from '../../notation/run/working';
import type { State } from '../../recurrence/recurrence';
import { Calls } from '../../trace/calls';
import { Log } from '../../trace/log';
import { LoggedTrace } from '../../trace/logged-trace';
import { atOnce } from '../../trace/slices';
import type { Step } from '../../trace/step';
import { Extremes, type LoggedTable } from '../../trace/table';
import type { Value } from '../../values/value';
import type { StoreCells } from './cells';

const PAUSE_EVERY = 20_000;
const WRITE = { kind: 'write', place: '', role: '', table: 0 } as const;

/** What to write, by the number of each of the run's cells: in which place, and with which value. */
export interface Filling {
  cells: StoreCells;
  placeOf(cell: number): number;
  valueOf(cell: number): Value;
  answer: Value;
  /** What a place holds before it is written. */
  start?: Value;
}

export class FilledTrace extends LoggedTrace {
  private latest: { step: number; working: Working } | undefined;

  constructor(
    private readonly run: Run,
    private readonly sequence: Sequence,
    private readonly cells: StoreCells,
    log: Log,
    table: LoggedTable,
    answer: Value,
  ) {
    super(log, [table], new Calls(), sequence.rounds, answer);
  }

  /** The number of the run's cell that a step works out. */
  cellAt(step: number): number {
    return this.sequence.cells[step - 1];
  }

  stateAt(step: number): State {
    return this.run.store.stateOf(this.cellAt(step));
  }

  /** Gives each state what its place held just before a step. */
  readerAt(step: number): Reader {
    const [table] = this.tables;
    return (state) =>
      (this.valueAt(table, this.cells.keyFor(state), step - 1) ?? table.start(state)) as Value;
  }

  workingAt(step: number): Working {
    if (this.latest?.step !== step)
      this.latest = {
        step,
        working: atOnce(workingOf(this.run, this.stateAt(step), this.readerAt(step))),
      };
    return this.latest.working;
  }

  override step(k: number): Step {
    const step = super.step(k);
    const find = (): Step['reads'] =>
      readsOf(this.workingAt(k)).map(({ state, role, value }) => ({
        table: step.table,
        key: this.cells.keyFor(state),
        role,
        value,
      }));
    let reads: Step['reads'] | undefined;
    // Skipping looks at thousands of steps, and at none of their reads.
    return Object.defineProperty(step, 'reads', { get: () => (reads ??= find()) });
  }
}

export function* traceOf(
  run: Run,
  sequence: Sequence,
  filling: Filling,
): Generator<number, FilledTrace, void> {
  const { log, table } = yield* logOf(run, sequence, filling);
  return new FilledTrace(run, sequence, filling.cells, log, table, filling.answer);
}

/** For values that the run's formula did not give. Its steps have no reads. */
export function* traceWithoutReads(
  run: Run,
  sequence: Sequence,
  filling: Filling,
): Generator<number, LoggedTrace, void> {
  const { log, table } = yield* logOf(run, sequence, filling);
  return new LoggedTrace(log, [table], new Calls(), sequence.rounds, filling.answer);
}

function* logOf(
  run: Run,
  sequence: Sequence,
  { cells, placeOf, valueOf, start }: Filling,
): Generator<number, { log: Log; table: LoggedTable }, void> {
  const [log, extremes] = [new Log(), new Extremes()];
  const none: never[] = [];
  for (let at = 0; at < sequence.cells.length; at++) {
    const value = valueOf(sequence.cells[at]);
    log.add(WRITE, placeOf(sequence.cells[at]), value, none);
    extremes.include(value);
    if (at % PAUSE_EVERY === PAUSE_EVERY - 1) yield at / sequence.cells.length;
  }
  const name = run.formula.tables.map((table) => table.name).join(', ');
  const table = {
    id: 0,
    name,
    cells,
    extremes,
    born: start === undefined ? 0 : 1,
    start: () => start,
  };
  yield 1;
  return { log, table };
}
