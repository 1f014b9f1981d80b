import type { Input } from '../input/read-input';
import { mainSolver } from '../lesson/problem';
import { exerciseSlips } from '../practice/exercise';
import type { Slips } from '../practice/slips';
import { valuesOf } from '../recurrence/evaluate';
import { type Difference, slipped } from '../recurrence/slip';
import { type Move, walkOne } from '../recurrence/walk';
import { record } from '../trace/method';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';
import type { Kind } from './wanted';

/** The share of its steps that a partly filled table has had. */
const GIVEN = 0.55;

/** What a slip makes of a variant. */
export interface Symptom {
  id: string;
  value: Value;
  first: Difference<Value> | undefined;
}

/** One student's sheet, and its key. */
export interface Variant {
  number: number;
  input: Input;
  /** The correct run. */
  trace: Trace;
  /** The table as the sheet shows it. */
  shown: Moment;
  /** Each slip that would change the result. */
  symptoms: Symptom[];
  /** For `finish`: one solution. */
  moves?: Move<Value>[];
  /** For `slip`: the one that made the table. */
  planted?: Symptom & { first: Difference<Value> };
}

/** Undefined if this input does not suit that kind of sheet. */
export function variantOf(
  slips: Slips,
  input: Input,
  kind: Kind,
  number: number,
): Variant | undefined {
  const solver = mainSolver(slips.problem);
  const recurrence = solver.recurrence(input);
  const trace = record(solver.run, input);
  const right = slips.rightResult(input);
  const symptoms = exerciseSlips(slips).flatMap((id): Symptom[] => {
    const result = slips.result(id, input);
    const printed = recurrence.answer?.(result) ?? result;
    // A yes or no says less than the number behind it.
    const value = typeof printed === 'boolean' ? result : printed;
    return result === right ? [] : [{ id, value, first: slips.firstDifference(id, input) }];
  });
  if (symptoms.length === 0) return undefined;
  const variant = { number, input, trace, symptoms, shown: new Moment(trace, 0) };
  if (kind === 'fill') return variant;

  if (kind === 'finish') {
    const shown = new Moment(trace, Math.ceil(trace.length * GIVEN));
    const moves = walkOne(recurrence, valuesOf(recurrence));
    const isGivenAway = [...recurrence.goals].some((goal) => shown.value(goal) === right);
    return moves.length > 0 && !isGivenAway ? { ...variant, shown, moves } : undefined;
  }

  // Only a slip that keeps the table's size and order leaves "first" a meaning.
  const fitting = symptoms.filter((symptom): symptom is Required<Variant>['planted'] => {
    const { rule, plans, input: changes } = slips.practice.slips[symptom.id];
    return Boolean(
      symptom.first && rule && !plans?.table && !changes && slips.methodOf(symptom.id) === 'table',
    );
  });
  const subtle = fitting.filter(({ first }) => recurrence.at(first.state).place !== 'base');
  const choices = subtle.length > 0 ? subtle : fitting;
  if (choices.length === 0) return undefined;
  const planted = choices[number % choices.length];
  const wrong = record(slipped(solver, 'table', slips.practice.slips[planted.id]).run, input);
  return { ...variant, planted, shown: new Moment(wrong, wrong.length) };
}
