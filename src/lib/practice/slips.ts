// A lesson's slips at work: in one cell, and through a whole run.
import type { Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Practice } from '../lesson/practice';
import { mainSolver, type Problem } from '../lesson/problem';
import { type Difference, differenceIn } from '../recurrence/difference';
import { valuesOf } from '../recurrence/evaluate';
import { apply, type State } from '../recurrence/recurrence';
import { slipped } from '../recurrence/slip';
import type { Solver } from '../recurrence/solver';
import { record } from '../trace/method';
import { atOnce } from '../trace/slices';
import type { Value } from '../values/value';

/** What one slip gives, and that worked in numbers. */
export interface Slipped {
  id: string;
  value: Value;
  text: Text;
}

export class Slips<I extends Input = Input> {
  constructor(
    readonly problem: Problem<I>,
    readonly practice: Practice<I>,
  ) {}

  solverOf(method: string): Solver<I> {
    return this.problem.figures[method].declared.solver;
  }

  /** The slips that can happen in a method. */
  idsIn(method: string): string[] {
    const { declared, sheet, compared } = this.problem.figures[method];
    const isMain = declared.solver.recurrence === mainSolver(this.problem).recurrence;
    return Object.entries(this.practice.slips)
      .filter(([, { methods }]) =>
        methods ? methods.includes(method) : isMain && sheet && !compared,
      )
      .map(([id]) => id);
  }

  /** The method that shows a slip best. */
  methodOf(id: string): string {
    return this.practice.slips[id].methods?.[0] ?? 'table';
  }

  /** The slip's message, with the numbers of one state. */
  say(
    id: string,
    input: I,
    state: State,
    right: (state: State) => Value,
    value: Value,
    t: Translate,
  ): Text {
    const key = ['slip', id, this.practice.slips[id].wording?.(state, input) ?? []]
      .flat()
      .join('.');
    return t.rich(key, { ...this.practice.facts(input, state, right, value), value });
  }

  /** Whether a program that makes this slip gets as far as a result. */
  finishes(id: string, input: I): boolean {
    return !this.practice.slips[id].fails?.(input);
  }

  /** What a slip makes of one state when all before it are right. Undefined if it cannot happen. */
  inCell(
    id: string,
    method: string,
    input: I,
    state: State,
    right: (state: State) => Value,
  ): Value | undefined {
    const { at, combine } = this.solverOf(method).recurrence(input);
    const wrong = this.practice.slips[id].rule?.(at(state), state, input);
    return wrong && apply(wrong, combine, right);
  }

  /** The result with no slip at all. */
  rightResult(input: I, method: string = 'table'): Value {
    return record(this.solverOf(method).solve, input).answer;
  }

  /** The result when a slip is made all the way through. */
  result(id: string, input: I, method: string = this.methodOf(id)): Value {
    const slip = this.practice.slips[id];
    const solver = this.solverOf(method);
    const { answer } = record(slipped(solver, method, slip).solve, input);
    return slip.kind === 'ending' ? (slip.ending(input).answer?.(answer) ?? answer) : answer;
  }

  /** Where such a run first writes a wrong cell. A slip in the ending has none. */
  firstDifference(
    id: string,
    input: I,
    method: string = this.methodOf(id),
  ): Difference<Value> | undefined {
    const solver = this.solverOf(method);
    const wrong = slipped(solver, method, this.practice.slips[id]);
    const right = valuesOf(solver.recurrence(input));
    return atOnce(differenceIn(wrong, input, record(wrong.solve, input), right));
  }
}
