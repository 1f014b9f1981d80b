import { range } from 'd3';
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
  /** The result is wrong, and not only a cell on the way. */
  shows: boolean;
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
  /** Each slip that would change the result or a cell. */
  symptoms: Symptom[];
  /** For `finish`: one solution. */
  moves?: Move<Value>[];
  /** For `slip`: the first wrong cell, and each slip that makes just this table. */
  planted?: { first: Difference<Value>; ids: string[] };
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
    const [shows, first] = [result !== right, slips.firstDifference(id, input)];
    return shows || first ? [{ id, value, shows, first }] : [];
  });
  if (!symptoms.some(({ shows }) => shows)) return undefined;
  const variant = { number, input, trace, symptoms, shown: new Moment(trace, 0) };
  if (kind === 'fill') return variant;

  if (kind === 'finish') {
    const shown = new Moment(trace, Math.ceil(trace.length * GIVEN));
    const moves = walkOne(recurrence, valuesOf(recurrence));
    const isGivenAway = [...recurrence.goals].some((goal) => shown.value(goal) === right);
    return moves.length > 0 && !isGivenAway ? { ...variant, shown, moves } : undefined;
  }

  const tables = symptoms.flatMap(({ id, first, shows }) => {
    const slip = slips.practice.slips[id];
    // Only a slip that keeps the table's size and order leaves "first" a meaning.
    const keepsShape =
      slip.rule && !slip.plans?.table && !slip.input && slips.methodOf(id) === 'table';
    if (!first || !shows || !keepsShape) return [];
    return { id, first, wrong: record(slipped(solver, 'table', slip).run, input) };
  });
  // A wrong base case is found with no working.
  const subtle = tables.filter(({ first }) => recurrence.at(first.state).place !== 'base');
  if (subtle.length === 0) return undefined;
  const { first, wrong } = subtle[number % subtle.length];
  const ids = tables.filter((each) => valuesIn(each.wrong) === valuesIn(wrong)).map(({ id }) => id);
  return { ...variant, planted: { first, ids }, shown: new Moment(wrong, wrong.length) };
}

const valuesIn = (trace: Trace): string =>
  String(range(trace.length).map((at) => trace.step(at + 1).value));
