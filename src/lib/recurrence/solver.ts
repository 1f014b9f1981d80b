import type { Running } from '../trace/method';
import type { Moment } from '../trace/moment';
import type { Recorder } from '../trace/recorder';
import type { Value } from '../values/value';
import { fill, type Filling } from './fill';
import { stateOfStep, stepOfState } from './order';
import { apply, type Recurrence, type State } from './recurrence';
import { recurse, type Recursion } from './recurse';
import { weigh, type Worked } from './weigh';

export type Plan<V> = Filling<V> | Recursion;

/** A recurrence and a plan for running it, for any input. */
export class Solver<I, V extends Value = Value> {
  constructor(
    readonly recurrence: (input: I) => Recurrence<V>,
    readonly plan: (input: I) => Plan<V>,
  ) {}

  /** A Method that ends with the recurrence's own result. */
  readonly solve = (recorder: Recorder, input: I): Running<V> => {
    const [recurrence, plan] = [this.recurrence(input), this.plan(input)];
    return 'order' in plan ? fill(recorder, recurrence, plan) : recurse(recorder, recurrence, plan);
  };

  /** A Method that ends with what LeetCode would print. */
  readonly run = (recorder: Recorder, input: I): Running => this.answering(recorder, input);

  /** What the moment's step is about. In one row, its key alone does not say. */
  stateAt(input: I, { current, step }: Moment): State | undefined {
    const plan = this.plan(input);
    return current && ('order' in plan ? stateOfStep(plan.order, step) : (current.key as State));
  }

  /** The options that the moment's step weighed, with the values that it really read. */
  workedAt(input: I, moment: Moment): Worked<V> | undefined {
    const { current } = moment;
    const state = this.stateAt(input, moment);
    if (!state || current?.value === undefined || current.kind === 'hit') return undefined;
    const { at, combine } = this.recurrence(input);
    return weigh(state, at(state), combine, (_, index) => current.reads[index].value as V);
  }

  /** Looks up states that the run has solved by now, even if one row has since dropped them. */
  reader(input: I, moment: Moment): (state: State) => V {
    const plan = this.plan(input);
    const { at, combine } = this.recurrence(input);
    const read = (state: State): V => {
      if (!('order' in plan) || !plan.slot) return moment.value(state) as V;
      const step = stepOfState(plan.order, state);
      // A row passes by the states whose values it already holds.
      return step ? (moment.value(plan.slot(state), step) as V) : apply(at(state), combine, read);
    };
    return read;
  }

  /** What the code calls a state's value: dp[1][3], or lead(1, 3). */
  namer(input: I): (state: State) => string {
    const plan = this.plan(input);
    if ('order' in plan) return (state) => `dp[${(plan.slot?.(state) ?? state).join('][')}]`;
    return (state) => `${plan.name}(${state.join(', ').replaceAll('-', '−')})`;
  }

  private *answering(recorder: Recorder, input: I): Running {
    const result = yield* this.solve(recorder, input);
    return this.recurrence(input).answer?.(result) ?? result;
  }
}
