// One whole rule, run on one input.
import { literal } from '../notation/expression';
import { Fault, orFault } from '../notation/fault';
import type { Formula } from '../notation/formula';
import { Filler } from '../notation/run/filler';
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
