import { range } from 'd3';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';
import type { Filling } from './fill';
import { stepOfState } from './order';
import type { State } from './recurrence';
import type { Solver } from './solver';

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
    const isFirst = step === 1 && solver.kind === 'table';
    const preset = isFirst && wrongPreset(solver.plan(input), state, right);
    if (preset) return { step, ...preset };
  }
}

/** Step 1 may make a whole row, whose other cells no step writes. */
function wrongPreset<V>(
  { size, order, start }: Filling<V>,
  first: State,
  right: (state: State) => V,
): Omit<Difference<V>, 'step'> | undefined {
  for (const column of range(size[size.length - 1])) {
    const state = first.with(-1, column);
    const value = stepOfState(order, state) ? undefined : start?.(state);
    if (value !== undefined && value !== right(state)) return { state, value };
  }
}
