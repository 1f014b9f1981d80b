// A problem's judge, which has its inputs and their right answers.
import { cross, randomLcg, range } from 'd3';
import type { InputRules } from '../input/read-input';
import { literal } from '../notation/expression';
import { Fault, orFaultIn } from '../notation/fault';
import type { Formula } from '../notation/formula';
import { type Run, solve } from '../notation/run/solve';
import type { Judge } from '../playground/check/judge';
import { loadJudge } from '../playground/check/load';
import { inputsFrom } from '../lesson/inputs';
import { type Supplier } from './supplier';

const judges = new Map<string, Promise<Judge>>();

export function judgeFor({ id, lesson, signature }: Supplier): Promise<Judge> {
  if (!judges.has(id))
    judges.set(id, loadJudge(id, lesson.problem, signature.name, lesson.messages));
  return judges.get(id) as Promise<Judge>;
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
  const definitions = { ...formula, tables: [], orders: [], answer: literal(0) };
  const runs: Run[] = [];
  for (const input of inputs) {
    const run = input && (yield* orFaultIn(solve(definitions, inputsFrom(rules, input))));
    if (run && !(run instanceof Fault)) runs.push(run);
    yield 0;
  }
  return runs;
}
