import { range } from 'd3';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';
import { stepOfState } from './order';
import { readsOf, type Rule, type State } from './recurrence';
import { type Plan, Solver } from './solver';

/** A known way to go wrong. */
export interface Slip<I, V> {
  /** What it makes of a state's right rule. Undefined where it cannot happen. */
  rule?(right: Rule<V>, state: State, input: I): Rule<V> | undefined;
  /** By method: the wrong order or slot that it is there. That takes the place of its rule. */
  plans?: Record<string, (input: I) => Plan<V>>;
  /** It solves another problem, and solves that rightly. */
  input?(input: I): I;
  /** It looks for the result in these states, and not in the right ones. */
  goals?(input: I): State[];
  /** It takes a right value for something else. */
  misread?(value: V, state: State, input: I): V;
  /** On this input a program that makes it stops with an error. The message `slip.<id>.fails` says so. */
  fails?(input: I): boolean;
  /** Where `slip.<id>` would be untrue of a state: the last part of another message's key. */
  wording?(state: State, input: I): string | undefined;
  /** The methods in which it can happen, if not all those with the lesson's main recurrence. */
  methods?: string[];
  /** Within one cell it is just a case of this other slip, with better words. */
  caseOf?: string;
}

/** A rule that reads what `right` does, and works out something else from those values. */
export function reworked<V>(right: Rule<V>, value: (...read: V[]) => V): Rule<V> {
  const reads = readsOf(right);
  const parts = reads.map(({ role }) => role);
  return {
    ...right,
    options: [{ role: '', reads: reads.map(({ state }) => state), parts, value }],
  };
}

/** The solver with the slip made wherever it can be. */
export function slipped<I, V extends Value>(
  solver: Solver<I, V>,
  method: string,
  slip: Slip<I, V>,
): Solver<I, V> {
  const plan = slip.plans?.[method];
  const changed = (given: I): I => slip.input?.(given) ?? given;
  return new Solver(
    (given) => {
      const right = solver.recurrence(changed(given));
      const at = (state: State): Rule<V> =>
        slip.rule?.(right.at(state), state, given) ?? right.at(state);
      const goals = slip.goals?.(given) ?? right.goals;
      return { ...right, goals, at: plan ? right.at : at };
    },
    (given) => (plan ?? solver.plan)(changed(given)),
  );
}

export interface Difference<V> {
  step: number;
  state: State;
  value: V;
}

/** The first step of a run that gives a state another value than `right` does. */
export function firstDifference<I, V extends Value>(
  solver: Solver<I, V>,
  input: I,
  trace: Trace,
  right: (state: State) => V,
): Difference<V> | undefined {
  for (let step = 1; step <= trace.length; step++) {
    const moment = new Moment(trace, step);
    const [state, value] = [solver.stateAt(input, moment) as State, moment.current?.value as V];
    if (value !== undefined && value !== right(state)) return { step, state, value };
    const preset = step === 1 && wrongPreset(solver.plan(input), state, right);
    if (preset) return { step, ...preset };
  }
}

/** Step 1 may make a whole row, whose other cells no step writes. */
function wrongPreset<V>(
  plan: Plan<V>,
  first: State,
  right: (state: State) => V,
): Omit<Difference<V>, 'step'> | undefined {
  if (!('order' in plan)) return undefined;
  for (const column of range(plan.size[plan.size.length - 1])) {
    const state = first.with(-1, column);
    const value = stepOfState(plan.order, state) ? undefined : plan.start?.(state);
    if (value !== undefined && value !== right(state)) return { state, value };
  }
}
