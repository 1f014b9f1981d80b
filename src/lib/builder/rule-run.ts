// One whole rule, run on one input.
import { range } from 'd3';
import { literal } from '../notation/expression';
import { Fault, orFault } from '../notation/fault';
import { type Formula, nameOf } from '../notation/formula';
import { Filler } from '../notation/run/filler';
import { asValue } from '../notation/run/recurrence';
import { type Inputs, type Run, solve } from '../notation/run/solve';
import { type Reader, rightValues, type Working, workingOf } from '../notation/run/working';
import type { State } from '../recurrence/recurrence';
import { atOnce } from '../trace/slices';

export interface RuleRun {
  /** After a fault it has the cells written until then, and its answer means nothing. */
  run: Run;
  fault?: Fault;
}

/** The `for` line says which cells the table has, and each is worked out when it is first needed. */
class AnyOrderFiller extends Filler {
  protected override isEarly(): boolean {
    return false;
  }
}

/** The formula must have a `for` line, so that a rule with no base case stops at the table's edge. */
export function runRule(formula: Formula, inputs: Inputs, inAnyOrder: boolean): RuleRun {
  const filler = inAnyOrder ? new AnyOrderFiller(formula) : new Filler(formula);
  const run = orFault(() => atOnce(solve(formula, inputs, filler)));
  if (!(run instanceof Fault)) return { run };

  // An order is not to blame for what would stop every order.
  const free = run.key === 'order.early' ? runRule(formula, inputs, true) : undefined;
  if (free?.fault) return free;
  const { store, preset, written, reach } = filler;
  const start = atOnce(solve({ ...formula, orders: [], answer: literal(0) }, inputs));
  return { run: { ...start, formula, store, preset, written, reach }, fault: run };
}

/** Works one cell out again, from the cells of the run or from those that `read` gives. */
export function workOut(run: Run, state: State, read: Reader = rightValues(run)): Working {
  return atOnce(workingOf(run, state, read));
}

/** A run sets only the base cases that it reads. This sets the rest of these, for a picture. */
export function setBaseCases(run: Run, states: State[]): void {
  const { store, preset } = run;
  for (const state of states) {
    const [i, j, k] = state;
    const cell = store.claim(0, i, j, k);
    if (store.values[cell] !== undefined) continue;
    store.values[cell] = asValue(workOut(run, state).value);
    preset.push(cell);
  }
}

/** The cell that a fault names. */
export function stateNamed({ formula, store }: Run, name: unknown): State | undefined {
  return range(store.count)
    .map((cell) => store.stateOf(cell))
    .find((state) => nameOf(formula, state) === name);
}
