// One whole rule, run on one input.
import { sort } from 'd3';
import type { Combine } from '../recurrence/combine';
import { statesOf } from '../recurrence/order';
import { apply, base, cases, readsOf, type Recurrence, type State } from '../recurrence/recurrence';
import type { Input } from '../input/read-input';
import type { Value } from '../values/value';
import type { Derivation, Picks } from './derivation';
import { MERGES } from './merges';
import { anyOrder, type Schedule, thisOrder } from './schedule';

/** Without an order, any that works is taken. */
export type Whole = Required<Omit<Picks, 'state' | 'order'>> & Pick<Picks, 'order'>;

export interface Outcome extends Schedule {
  recurrence: Recurrence<Value>;
  valueOf(state: State): Value;
  /** Undefined if the table could not be filled. */
  answer: Value | undefined;
}

export function runRule(derivation: Derivation, picks: Whole, input: Input): Outcome {
  const parts = derivation as Derivation<Input, Value>;
  const looped = statesOf(parts.order[picks.order ?? parts.solution.order].order(input));
  // The rule sets its base cases before its loop, so the order is only that of the other cells.
  const states = sort(looped, (state) => parts.base[picks.base].value(input, state) === undefined);
  const recurrence: Recurrence<Value> = {
    combine: MERGES[picks.merge] as Combine<Value>,
    goals: states,
    at(state) {
      const value = parts.base[picks.base].value(input, state);
      if (value !== undefined) return base(value);
      const options = picks.choices.flatMap((role) =>
        parts.choices[role].options(input, state).map((option) => ({ ...option, role })),
      );
      return cases('choose', options);
    },
  };

  const needs = (state: State): State[] => readsOf(recurrence.at(state)).map((read) => read.state);
  const { done, halt } = (picks.order ? thisOrder : anyOrder)(states, needs);
  const values = new Map<string, Value>();
  const valueOf = (state: State): Value => values.get(String(state)) as Value;
  for (const state of done) {
    values.set(String(state), apply(recurrence.at(state), recurrence.combine, valueOf));
  }
  const answer = halt ? undefined : parts.answer[picks.answer].value(input, valueOf);
  return { recurrence, done, halt, valueOf, answer };
}
