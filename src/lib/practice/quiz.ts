import type { Scene } from '../figure/spec';
import type { Text } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { State } from '../recurrence/recurrence';
import type { Step } from '../trace/step';
import type { Trace } from '../trace/trace';
import { sameValue, type Value } from '../values/value';
import type { Slipped, Slips } from './slips';

/** Predict mode's question about one step. */
export interface Quiz {
  /** The first hint and the last. Neither states the value. */
  meaning: Text;
  formula: Text;
  /** The slips that would give a guess which is known to be wrong. */
  slipsGiving(guess: Value): Slipped[];
}

/** `scene` is the step being asked about, without its value. */
export function quizAt<I extends Input>(
  slips: Slips<I>,
  method: string,
  { input, moment, t }: Scene<I>,
): Quiz {
  const solver = slips.solverOf(method);
  const state = solver.stateAt(input, moment) as State;
  const right = solver.reader(input, moment);
  const { at, combine } = solver.recurrence(input);
  const { place } = at(state);
  const facts = slips.practice.facts(input, state, right, combine.none);
  const caseOf = (id: string): string | undefined => slips.practice.slips[id].caseOf;

  return {
    meaning: t.rich(place === 'base' ? 'quiz.meaning.base' : 'quiz.meaning', facts),
    formula: t.rich(`quiz.${place}`, facts),
    slipsGiving(guess) {
      const fitting = slips.idsIn(method).flatMap((id) => {
        const value = slips.inCell(id, method, input, state, right);
        return value !== undefined && sameValue(value, guess) ? [{ id, value }] : [];
      });
      return fitting
        .filter(({ id }) => !caseOf(id))
        .map(({ id, value }) => {
          const closest = fitting.find((other) => caseOf(other.id) === id)?.id ?? id;
          return { id, value, text: slips.say(closest, input, state, right, value, t) };
        });
    },
  };
}

/** A base case, or nothing made from nothing. */
export function isRoutine({ reads, value }: Step): boolean {
  const isNothing = value === 0n || value === false;
  return reads.length === 0 || (isNothing && reads.every((read) => read.value === value));
}

/** The first step from `step` on after which there is something worth predicting. */
export function skipRoutine(trace: Trace, step: number): number {
  while (step < trace.length && isRoutine(trace.step(step + 1))) step++;
  return step;
}
