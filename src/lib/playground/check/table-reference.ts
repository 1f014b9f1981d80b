// A course problem's right answers, from its table.
import { callsExceed } from '../../recurrence/count';
import { countSteps, stateIn } from '../../recurrence/order';
import { apply, type State } from '../../recurrence/recurrence';
import type { TableSolver } from '../../recurrence/solver';
import type { Value } from '../../values/value';
import { type Answer, inPython, type Reference } from './reference';

const WORK_AT_ONCE = 2000;

export function tableReference<I>(solver: TableSolver<I>): Reference<I> {
  return {
    *answer(input, mostCells) {
      const cells = countSteps(solver.plan(input).order);
      return cells > mostCells ? undefined : { ...(yield* answering(solver, input)), cells };
    },
    callsExceed: (input, calls) => callsExceed(solver.recurrence(input), false, calls),
  };
}

/** Fills a solver's table without recording it, and pauses often. */
function* answering<I>(
  solver: TableSolver<I>,
  input: I,
): Generator<number, Omit<Answer, 'cells'>, void> {
  const [recurrence, plan] = [solver.recurrence(input), solver.plan(input)];
  const { at, combine, goals } = recurrence;
  const { size, order, slot = (state) => state, start } = plan;

  const [goal] = goals;
  const cells: Value[] = goal ? Array(size.reduce((a, b) => a * b)) : [];
  const place = (state: State): number =>
    (slot(state) as State).reduce((index, part, axis) => index * size[axis] + part, 0);
  const read = (state: State): Value => cells[place(state)] ?? (start?.(slot(state)) as Value);
  let [work, pause] = [0, WORK_AT_ONCE];
  for (const round of goal ? order : []) {
    for (let index = 0; index < round.length; index++) {
      const state = stateIn(round, index);
      const rule = at(state);
      cells[place(state)] = apply(rule, combine, read);
      work += 1 + rule.options.length;
      if (work < pause) continue;
      pause = work + WORK_AT_ONCE;
      yield 0;
    }
  }

  // Every cell of a large table may be a goal.
  let merged: Value | undefined;
  for (const state of goals) {
    merged = merged === undefined ? read(state) : combine.merge(merged, read(state));
    if (++work % WORK_AT_ONCE === 0) yield 0;
  }
  const result = merged ?? combine.none;
  const answer = recurrence.answer?.(result) ?? result;
  return { text: inPython(answer), work };
}
