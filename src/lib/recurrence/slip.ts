import type { Value } from '../values/value';
import { readsOf, type Recurrence, type Rule, type State } from './recurrence';
import { RecursiveSolver, type Solver, TableSolver } from './solver';

/** What a slip makes of a state's right rule. Undefined where it cannot happen. */
export type WrongRule<I, V> = (right: Rule<V>, state: State, input: I) => Rule<V> | undefined;

/** What goes wrong through a whole run. */
type Wrong<I, V extends Value> =
  | { kind: 'rule'; rule: WrongRule<I, V> }
  /** In these methods it is a wrong order or slot. In any other, it is its rule. */
  | { kind: 'plan'; solvers: Record<string, Solver<I, V>> }
  /** It solves another problem, and solves that rightly. */
  | { kind: 'input'; input(input: I): I }
  /** It fills the right table, and takes the result from the wrong cell or in the wrong way. */
  | { kind: 'ending'; ending(input: I): Pick<Recurrence<V>, 'goals' | 'answer'> };

/** A known way to go wrong. */
export type Slip<I, V extends Value> = Wrong<I, V> & {
  /** What it comes to in one cell, when all the cells before that are right. */
  rule?: WrongRule<I, V>;
  /** On this input a program that makes it stops with an error. The message `slip.<id>.fails` says so. */
  fails?(input: I): boolean;
  /** Where `slip.<id>` would be untrue of a state: the last part of another message's key. */
  wording?(state: State, input: I): string | undefined;
  /** The methods in which it can happen, if not all those with the lesson's main recurrence. */
  methods?: string[];
  /** Within one cell it is just a case of this other slip, with better words. */
  caseOf?: string;
};

/** A rule that reads what `right` does, and works out something else from those cells. */
export function reworked<V>(right: Rule<V>, value: (read: (state: State) => V) => V): Rule<V> {
  const reads = readsOf(right);
  const states = reads.map(({ state }) => state);
  function worth(...values: V[]): V {
    const known = new Map(states.map((state, at) => [String(state), values[at]]));
    return value((state) => {
      const found = known.get(String(state));
      if (found === undefined) throw new RangeError(`The right rule does not read [${state}]`);
      return found;
    });
  }
  const parts = reads.map(({ role }) => role);
  return { ...right, options: [{ role: '', reads: states, parts, value: worth }] };
}

/** The rule that a slip applies in every cell of a method's run, if it is that kind of slip there. */
export function ruleIn<I, V extends Value>(
  method: string,
  slip: Slip<I, V>,
): WrongRule<I, V> | undefined {
  const isRule = slip.kind === 'rule' || (slip.kind === 'plan' && !slip.solvers[method]);
  return isRule ? slip.rule : undefined;
}

/** The solver with the slip made wherever it can be. */
export function slipped<I, V extends Value>(
  solver: Solver<I, V>,
  method: string,
  slip: Slip<I, V>,
): Solver<I, V> {
  if (slip.kind === 'plan' && slip.solvers[method]) return slip.solvers[method];
  const rule = ruleIn(method, slip);
  const changed = (given: I): I => (slip.kind === 'input' ? slip.input(given) : given);
  function recurrence(given: I): Recurrence<V> {
    const right = solver.recurrence(changed(given));
    return {
      ...right,
      goals: slip.kind === 'ending' ? slip.ending(given).goals : right.goals,
      at: (state) => rule?.(right.at(state), state, given) ?? right.at(state),
    };
  }
  return solver.kind === 'table'
    ? new TableSolver(recurrence, (given) => solver.plan(changed(given)))
    : new RecursiveSolver(recurrence, (given) => solver.plan(changed(given)));
}
