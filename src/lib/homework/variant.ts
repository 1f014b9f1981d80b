import type { Input } from '../input/read-input';
import { mainSolver } from '../lesson/problem';
import { finishingSlips } from '../practice/exercise';
import type { Slips } from '../practice/slips';
import type { Difference } from '../recurrence/difference';
import { valuesOf } from '../recurrence/evaluate';
import type { State } from '../recurrence/recurrence';
import { bestGoal, type Move, walkOne } from '../recurrence/walk';
import { sameKey } from '../trace/key';
import { record } from '../trace/method';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';
import { headStart, usualStart } from './head-start';
import { plant, type Planted } from './plant';
import type { Kind } from './wanted';

/** A cell may be the first wrong one on so many sheets, or on a third of them. */
const FEW_SHEETS = 3;

/** What a slip makes of a variant. */
export interface Symptom {
  id: string;
  /** The answer that a student who makes it would write. */
  answer: Value;
  /** The table's result is wrong. A yes or no may be right all the same. */
  spoils: boolean;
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
  /** For `finish`: one solution. It has no moves if the answer is false. */
  moves?: Move<Value>[];
  /** For `slip`. */
  planted?: Planted;
}

/** The sheet that follows those `before`. Undefined if this input does not suit that kind. */
export function variantOf(
  slips: Slips,
  input: Input,
  kind: Kind,
  before: Variant[],
): Variant | undefined {
  const solver = mainSolver(slips.problem);
  const recurrence = solver.recurrence(input);
  const trace = record(solver.run, input);
  const right = slips.rightResult(input);
  const symptoms = finishingSlips(slips, input).flatMap((id): Symptom[] => {
    const result = slips.result(id, input);
    const [spoils, first] = [result !== right, slips.firstDifference(id, input)];
    const answer = recurrence.answer?.(result) ?? result;
    return spoils || first ? [{ id, answer, spoils, first }] : [];
  });
  const spoiling = symptoms.filter(({ spoils }) => spoils).map(({ id }) => id);
  if (spoiling.length === 0) return undefined;
  const number = before.length + 1;
  const variant = { number, input, trace, symptoms, shown: new Moment(trace, 0) };
  if (kind === 'fill') return variant;

  if (kind === 'finish') {
    const valueOf = valuesOf(recurrence);
    const [moves, goal] = [walkOne(recurrence, valueOf), bestGoal(recurrence, valueOf)];
    const isOver = [...recurrence.goals].some((each) => usualStart(trace).value(each) === right);
    if (!goal || isOver || (moves.length === 0 && right !== false)) return undefined;
    const shown = headStart(trace, goal, right);
    // Only a true answer is ever cut short, so a shorter start would itself give it away.
    if (right === true && shown.step < usualStart(trace).step) return undefined;
    return { ...variant, shown, moves };
  }

  function isCommon(state: State): boolean {
    const { length } = before.filter(({ planted }) => sameKey(planted?.first.state, state));
    return length >= Math.max(FEW_SHEETS, number / 3);
  }
  const planted = plant(slips, input, spoiling, number, isCommon);
  return planted && { ...variant, planted, shown: new Moment(planted.wrong, planted.wrong.length) };
}
