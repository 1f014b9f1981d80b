// The table of a `slip` sheet: one that a known mistake has spoiled.
import { range } from 'd3';
import type { Input } from '../input/read-input';
import { mainSolver } from '../lesson/problem';
import type { Slips } from '../practice/slips';
import { type Difference, differenceIn } from '../recurrence/difference';
import { valuesOf } from '../recurrence/evaluate';
import { stepOfState } from '../recurrence/order';
import type { State } from '../recurrence/recurrence';
import { ruleIn, slipped, type WrongRule } from '../recurrence/slip';
import { record } from '../trace/method';
import { atOnce } from '../trace/slices';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';

export interface Planted {
  first: Difference<Value>;
  /** Each slip that makes just this table. */
  ids: string[];
  wrong: Trace;
}

/**
 * Spoils a table with one of these slips, made from the first cell on. If the cell where that goes
 * wrong is `common` in the set, the slip begins later, so that students cannot share the answer.
 */
export function plant(
  slips: Slips,
  input: Input,
  ids: string[],
  number: number,
  isCommon: (state: State) => boolean,
): Planted | undefined {
  const pick = (tables: Planted[]): Planted | undefined => tables[number % tables.length];
  const usual = pick(spoiledFrom(1, slips, input, ids));
  if (!usual || !isCommon(usual.first.state)) return usual;

  const later = range(usual.first.step + 1, usual.wrong.length + 1);
  const turn = number % later.length;
  for (const step of [...later.slice(turn), ...later.slice(0, turn)]) {
    const tables = spoiledFrom(step, slips, input, ids);
    const planted = pick(tables.filter(({ first }) => !isCommon(first.state)));
    if (planted) return planted;
  }
  return usual;
}

/** For each slip that gives a wrong result when it is made from this step on, its table. */
function spoiledFrom(step: number, slips: Slips, input: Input, ids: string[]): Planted[] {
  const solver = mainSolver(slips.problem);
  const recurrence = solver.recurrence(input);
  const { order } = solver.plan(input);
  const [right, result] = [valuesOf(recurrence), slips.rightResult(input)];

  const tables = ids.flatMap((id) => {
    const wrongRule = ruleIn('table', slips.practice.slips[id]);
    // Only a slip that keeps the table's size and order leaves "first" a meaning.
    if (!wrongRule || slips.methodOf(id) !== 'table') return [];
    const rule: WrongRule<Input, Value> = (given, state) =>
      stepOfState(order, state) < step ? undefined : wrongRule(given, state, input);
    const late = slipped(solver, 'table', { kind: 'rule', rule });
    const wrong = record(late.solve, input);
    const first = atOnce(differenceIn(late, input, wrong, right));
    return first && wrong.answer !== result ? { id, first, wrong } : [];
  });
  return (
    tables
      // A wrong base case is found with no working.
      .filter(({ first }) => recurrence.at(first.state).place !== 'base')
      .map(({ first, wrong }) => {
        const alike = tables.filter((each) => valuesIn(each.wrong) === valuesIn(wrong));
        return { first, wrong, ids: alike.map(({ id }) => id) };
      })
  );
}

const valuesIn = (trace: Trace): string =>
  String(range(trace.length).map((at) => trace.step(at + 1).value));
