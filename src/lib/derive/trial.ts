import { cross, sort } from 'd3';
import { smallestFirst } from '../input/domain';
import type { Input } from '../input/read-input';
import { answerOf } from '../recurrence/evaluate';
import type { Solver } from '../recurrence/solver';
import { sameValue, type Value } from '../values/value';
import type { Derivation, Picks } from './derivation';
import { mergesLike } from './merges';
import { type Outcome, runRule, type Whole } from './outcome';

/** The smallest input that a rule gets wrong. */
export interface Breakdown {
  picks: Whole;
  input: Input;
  outcome: Outcome;
  right: Value;
}

/** Judges a rule by running it on every small input. */
export class Trial {
  readonly cases: { input: Input; right: Value }[];

  constructor(
    readonly derivation: Derivation,
    readonly solver: Solver<Input>,
  ) {
    this.cases = smallestFirst(derivation.domain).map((input) => ({
      input,
      right: answerOf(solver.recurrence(input)),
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

  firstWrong(picks: Whole): Breakdown | undefined {
    for (const { input, right } of this.cases) {
      const outcome = runRule(this.derivation, picks, input);
      if (!sameValue(outcome.answer, right)) return { picks, input, outcome, right };
    }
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
