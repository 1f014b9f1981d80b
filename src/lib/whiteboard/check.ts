// Runs a recurrence on a problem's inputs, smallest first, and compares its answers with the right ones.
import { cross, randomLcg, range } from 'd3';
import { filesOf } from 'virtual:lesson-files';
import type { Domain } from '../input/domain';
import type { Input, InputRules } from '../input/read-input';
import { literal } from '../notation/expression';
import { Fault, orFaultIn } from '../notation/fault';
import type { Formula } from '../notation/formula';
import { isEqual } from '../notation/run/comparison';
import { type Datum, whole } from '../notation/run/datum';
import { type Run, solve } from '../notation/run/solve';
import { type Case, casesOf } from '../playground/check/cases';
import { type Checks, type Judge, judgeOf } from '../playground/check/judge';
import { inSlicesUntil } from '../trace/slices';
import { inputsFrom, type Supplier } from './supplier';

/** After this much work on larger inputs, enough of them have been tried. */
const ENOUGH_WORK = 60_000_000;

export interface Outcome {
  passed: number;
  /** The first input that did not pass. A fault on one that is not small may be a limit. */
  failure?: { input: Input; right: Datum; theirs: Datum | Fault; isSmall: boolean };
}

const judges = new Map<string, Promise<Judge>>();

export function judgeFor({ id, lesson, signature }: Supplier): Promise<Judge> {
  async function load(): Promise<Judge> {
    const files = await filesOf(id);
    const [{ domain }, own] = await Promise.all([
      files['./domain.ts']<{ domain: Domain<Input> }>(),
      files['./judge.ts']?.<{ checks: Checks }>(),
    ]);
    return judgeOf(lesson.problem, domain, signature.name, own?.checks);
  }
  if (!judges.has(id)) judges.set(id, load());
  return judges.get(id) as Promise<Judge>;
}

const rightOf = ({ answer: { text } }: Case): Datum =>
  /^(True|False)$/.test(text) ? text === 'True' : whole(BigInt(text));

export async function check(
  formula: Formula,
  judge: Judge,
  rules: InputRules,
  signal?: AbortSignal,
): Promise<Outcome> {
  const outcome: Outcome = { passed: 0 };
  const tried = new Set<string>();
  function* trying(cases: Case[], isSmall: boolean): Generator<number, void, void> {
    let work = 0;
    for (const each of cases.filter(({ call }) => !tried.has(call))) {
      const run = yield* orFaultIn(solve(formula, inputsFrom(rules, each.input)));
      const [right, theirs] = [rightOf(each), run instanceof Fault ? run : run.answer];
      if (theirs instanceof Fault || !isEqual(theirs, right))
        return void (outcome.failure = { input: each.input, right, theirs, isSmall });
      outcome.passed = tried.add(each.call).size;
      if ((work += (run as Run).work) > ENOUGH_WORK) return;
      yield 0;
    }
  }
  for (const stage of ['small', 'middling'] as const)
    if (!outcome.failure)
      await inSlicesUntil(trying(await casesOf(judge, stage, signal), stage === 'small'), signal);
  return outcome;
}

/** The definitions on many legal inputs. A program for the problem may assume only what holds in them all. */
export function* samplesOf(
  formula: Formula,
  { domain, examples }: Judge,
  rules: InputRules,
): Generator<number, Run[], void> {
  const draw = randomLcg(0.21);
  const corners = cross([0, 0.3], [0, 1], [0, 1]).map(([length, span, level]) =>
    domain.shaped({ length, span, level, pattern: () => level }),
  );
  const inputs = [
    ...domain.small(),
    ...examples,
    ...corners,
    ...range(40).map(() => domain.random(draw, draw() / 2)),
  ];
  const definitions = { ...formula, orders: [], answer: literal(0) };
  const runs: Run[] = [];
  for (const input of inputs) {
    const run = input && (yield* orFaultIn(solve(definitions, inputsFrom(rules, input))));
    if (run && !(run instanceof Fault)) runs.push(run);
    yield 0;
  }
  return runs;
}
