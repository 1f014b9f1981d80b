import { range } from 'd3';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';
import type { Filling } from './fill';
import { stepOfState } from './order';
import type { State } from './recurrence';
import type { Solver } from './solver';

/** Where a wrong run first parts from the right one. */
export interface Difference<V = Value> extends WrongCell<V> {
  step: number;
}

interface WrongCell<V> {
  state: State;
  value: V;
}

/** `wrongAt` gives the cell that a step gets wrong, if there is one. */
export function* firstDifference<V>(
  { length }: Trace,
  wrongAt: (step: number) => WrongCell<V> | undefined,
): Generator<number, Difference<V> | undefined, void> {
  for (let step = 1; step <= length; step++) {
    const cell = wrongAt(step);
    if (cell) return { step, ...cell };
    yield 1;
  }
}

/** The first step of a solver's run that gives a state another value than `right` does. */
export function differenceIn<I, V extends Value>(
  solver: Solver<I, V>,
  input: I,
  trace: Trace,
  right: (state: State) => V,
): Generator<number, Difference<V> | undefined, void> {
  return firstDifference(trace, (step) => {
    const moment = new Moment(trace, step);
    const [state, value] = [solver.stateAt(input, moment) as State, moment.current?.value as V];
    if (value !== undefined && value !== right(state)) return { state, value };
    const isFirst = step === 1 && solver.kind === 'table';
    return isFirst ? wrongPreset(solver.plan(input), state, right) : undefined;
  });
}

/** Step 1 may make a whole row, whose other cells no step writes. */
function wrongPreset<V>(
  { size, order, start }: Filling<V>,
  first: State,
  right: (state: State) => V,
): WrongCell<V> | undefined {
  for (const column of range(size[size.length - 1])) {
    const state = first.with(-1, column);
    const value = stepOfState(order, state) ? undefined : start?.(state);
    if (value !== undefined && value !== right(state)) return { state, value };
  }
}
