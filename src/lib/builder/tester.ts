// Judges a rule by running its text on every small input.
import { cross, sort } from 'd3';
import { type Domain, smallestFirst } from '../input/domain';
import type { Input, InputRules } from '../input/read-input';
import { formulaFrom } from '../notation/check/check';
import type { Formula } from '../notation/formula';
import { linesOf } from '../notation/parse/lines';
import { Source } from '../notation/parse/source';
import { isEqual } from '../notation/run/comparison';
import type { Datum } from '../notation/run/datum';
import { type Inputs, type Run, solve, valueIn } from '../notation/run/solve';
import { rightValues } from '../notation/run/working';
import type { State } from '../recurrence/recurrence';
import { atOnce } from '../trace/slices';
import { inputsFrom } from '../lesson/inputs';
import { assemble } from './assemble';
import type { RuleParts } from './parts';
import {
  type FullPicks,
  mergesLike,
  type Picks,
  type RuleTopic,
  type Topic,
  TOPICS,
} from './picks';
import { type RuleRun, runRule, workOut } from './rule-run';

/** A rule, and the smallest input that it gets wrong. */
export interface Mistake {
  picks: FullPicks;
  input: Input;
}

export class Tester {
  /** In the order in which they are tried. */
  readonly inputs: Input[];
  readonly solution: Formula;
  private readonly rightRuns = new Map<Input, Run>();
  private readonly formulas = new Map<string, Formula>();
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    readonly parts: RuleParts,
    readonly rules: InputRules,
    domain: Domain<Input>,
  ) {
    this.solution = this.formulaFor(parts.solution);
    this.inputs = this.puzzlingLast(smallestFirst(domain));
    // Rules are compared with the solution, so there is no need to compare it with itself.
    for (const order of [parts.solution.order, undefined])
      this.verdicts.set(keyOf({ ...parts.solution, order }), true);
  }

  /** A rule with no order borrows the solution's `for` line, to say which cells the table has. */
  formulaFor(picks: FullPicks): Formula {
    const ordered = { ...picks, order: picks.order ?? this.parts.solution.order };
    const key = keyOf(ordered);
    const formula = this.formulas.get(key) ?? this.read(assemble(this.parts, ordered));
    this.formulas.set(key, formula);
    return formula;
  }

  run(picks: FullPicks, input: Input, formula: Formula = this.formulaFor(picks)): RuleRun {
    return runRule(formula, this.given(input), picks.order === undefined);
  }

  given(input: Input): Inputs {
    return inputsFrom(this.rules, input);
  }

  /** A rule that is not whole passes if it can be finished so that it does. */
  passes(picks: Picks): boolean {
    return this.completions(picks).some((full) => this.isRight(full));
  }

  /** The smallest input with a wrong answer or, if there is none, with a wrong cell. */
  mistakeOf(picks: Picks): Mistake | undefined {
    if (this.passes(picks)) return undefined;
    const [full] = this.completions(picks);
    const input = this.firstWrong(full, hasRightAnswer) ?? this.firstWrong(full, isAllRight);
    return input && { picks: full, input };
  }

  /** The other answers that must go, if the rule is to work with its answer on this topic. */
  clashesWith(topic: RuleTopic, picks: Picks): Topic[] {
    const pickOn = (each: Topic): Partial<Picks> =>
      each === 'choices' ? { choices: picks.choices, merge: picks.merge } : { [each]: picks[each] };
    let kept: Picks = { choices: [], ...pickOn(topic) };
    return TOPICS.filter((each) => {
      if (each === topic || each === 'state') return false;
      const more = { ...kept, ...pickOn(each) };
      if (!this.passes(more)) return true;
      kept = more;
      return false;
    });
  }

  private isRight(picks: FullPicks): boolean {
    const key = keyOf(picks);
    const verdict = this.verdicts.get(key) ?? !this.firstWrong(picks, isAllRight);
    this.verdicts.set(key, verdict);
    return verdict;
  }

  private firstWrong(picks: FullPicks, agrees: typeof isAllRight): Input | undefined {
    const formula = this.formulaFor(picks);
    return this.inputs.find((input) => {
      const { run, fault } = this.run(picks, input, formula);
      return fault || !agrees(run, this.rightRun(input));
    });
  }

  private rightRun(input: Input): Run {
    const run = this.rightRuns.get(input) ?? atOnce(solve(this.solution, this.given(input)));
    this.rightRuns.set(input, run);
    return run;
  }

  /** The solution's parts come first, so that a mistake is never the fault of a stand-in. */
  private completions(picks: Picks): FullPicks[] {
    const { base, answer, solution } = this.parts;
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

  private puzzlingLast(inputs: Input[]): Input[] {
    const { definitions, puzzling } = this.parts;
    if (!puzzling) return inputs;
    const test = this.read(`${definitions}\nanswer = ${puzzling}`);
    return sort(inputs, (input) => atOnce(solve(test, this.given(input))).answer === true);
  }

  private read(text: string): Formula {
    return formulaFrom(linesOf(new Source(text)), text, Object.keys(this.rules.fields));
  }
}

function keyOf({ choices, merge, base, order, answer }: Picks): string {
  return [choices, merge, base, order, answer].join(' ');
}

function hasRightAnswer(run: Run, right: Run): boolean {
  return isEqual(run.answer, right.answer);
}

function isAllRight(run: Run, right: Run): boolean {
  const { store } = run;
  const held = rightValues(right);
  // The right rule may not have read some base case.
  const rightAt = (state: State): Datum => held(state) ?? workOut(right, state).value;
  return (
    hasRightAnswer(run, right) &&
    store.values.every((_, cell) => isEqual(valueIn(run, cell), rightAt(store.stateOf(cell))))
  );
}
