import { cross, sort } from 'd3';
import { smallestFirst } from '../input/domain';
import type { Input } from '../input/read-input';
import { answerOf, valuesOf } from '../recurrence/evaluate';
import type { State } from '../recurrence/recurrence';
import type { Solver } from '../recurrence/solver';
import { sameValue, type Value } from '../values/value';
import { type Derivation, type Picks, type Stage, STAGES } from './derivation';
import { mergesLike } from './merges';
import { type Outcome, runRule, type Whole } from './outcome';

/** The smallest input that a rule gets wrong. */
export interface Breakdown {
  picks: Whole;
  input: Input;
  outcome: Outcome;
  right: Value;
  /** The first cell that does not hold what the state says it means. */
  differing: State | undefined;
}

/** Judges a rule by running it on every small input. */
export class Trial {
  readonly cases: { input: Input; right: Value; cellOf(state: State): Value }[];

  constructor(
    readonly derivation: Derivation,
    readonly solver: Solver<Input>,
  ) {
    this.cases = smallestFirst(derivation.domain).map((input) => ({
      input,
      right: answerOf(solver.recurrence(input)),
      cellOf: valuesOf(solver.recurrence(input)),
    }));
  }

  /** A rule that is not whole passes if it can be finished so that it does. */
  breakdownOf(picks: Picks): Breakdown | undefined {
    let first: Breakdown | undefined;
    for (const whole of this.completions(picks)) {
      const breakdown = this.firstWrong(whole);
      if (!breakdown) return undefined;
      first ??= breakdown;
    }
    return first;
  }

  /** The other answers that must go, if the rule is to work with its answer to this question. */
  clashesWith(stage: Exclude<Stage, 'state'>, picks: Picks): Stage[] {
    const partOf = (each: Stage): Partial<Picks> =>
      each === 'choices' ? { choices: picks.choices, merge: picks.merge } : { [each]: picks[each] };
    let kept: Picks = { choices: [], ...partOf(stage) };
    return STAGES.filter((each) => {
      if (each === stage || each === 'state') return false;
      const more = { ...kept, ...partOf(each) };
      if (this.breakdownOf(more)) return true;
      kept = more;
      return false;
    });
  }

  /** The smallest input with a wrong answer or, if there is none, with a wrong cell. */
  firstWrong(picks: Whole): Breakdown | undefined {
    let wrongCell: Breakdown | undefined;
    for (const { input, right, cellOf } of this.cases) {
      const outcome = runRule(this.derivation, picks, input);
      const differing = outcome.done.find(
        (each) => !sameValue(outcome.valueOf(each), cellOf(each)),
      );
      const breakdown = { picks, input, outcome, right, differing };
      if (!sameValue(outcome.answer, right)) return breakdown;
      if (differing) wrongCell ??= breakdown;
    }
    return wrongCell;
  }

  /** The solution's parts come first, so that a breakdown is never the fault of a stand-in. */
  private completions(picks: Picks): Whole[] {
    const { base, answer, solution } = this.derivation;
    const open = <T extends string>(picked: T | undefined, right: T, all: T[]): T[] =>
      picked ? [picked] : sort(all, (id) => id !== right);
    const ends = cross(
      open(picks.base, solution.base, Object.keys(base)),
      open(picks.answer, solution.answer, Object.keys(answer)),
    );
    const choices = picks.choices.length > 0 ? picks.choices : solution.choices;
    return open(picks.merge, solution.merge, mergesLike(solution.merge)).flatMap((merge) =>
      ends.map(([base, answer]) => ({ choices, merge, base, order: picks.order, answer })),
    );
  }
}
