import { stateIn } from '../../recurrence/order';
import { apply, type State } from '../../recurrence/recurrence';
import type { TableSolver } from '../../recurrence/solver';
import type { Value } from '../../values/value';

const WORK_AT_ONCE = 2000;

export interface Answer {
  /** As Python would print it. */
  text: string;
  /** How many cells and options the table took. */
  work: number;
}

/** Fills a solver's table without recording it, and pauses often. */
export function* answering<I>(solver: TableSolver<I>, input: I): Generator<number, Answer, void> {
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
  return {
    text: answer === true ? 'True' : answer === false ? 'False' : String(answer),
    work,
  };
}
