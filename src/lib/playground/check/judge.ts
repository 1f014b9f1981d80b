import type { Domain } from '../../input/domain';
import type { Field } from '../../input/field';
import type { Input } from '../../input/read-input';
import { mainSolver, type Posed, type Problem } from '../../lesson/problem';
import type { TableSolver } from '../../recurrence/solver';
import type { Move } from '../../recurrence/walk';
import type { Value } from '../../values/value';
import type { Meaning } from '../meaning/meaning';
import type { EntryPoint } from '../protocol';
import type { Reference } from './reference';
import { tableReference } from './table-reference';

/** What `src/lib/problems/<id>/judge.ts` may export as `checks`. Check needs none of it. */
export interface Checks<I extends Input = Input> {
  /** In place of the problem's own, to draw or to shrink inputs better. */
  domain?: Domain<I>;
  /** Inputs that chance would miss, beside the problem's own examples. */
  examples?: I[];
  /** The same, where a right solution may run out of time or of stack. */
  extremes?: I[];
  /** The problem's own examples that break LeetCode's constraints, such as an empty word. */
  illegalPresets?: string[];
  /** How many random inputs of middling size to draw. */
  spareDraws?: number;
  /** What a cell of the learner's table may be compared with. */
  meanings?(input: I): Meaning[];
  /** The steps of a solution, where they are not those of the walk back. */
  deeds?(input: I, walk: Move<Value>[]): Deed[];
}

/** One step of a solution. The message `solution.<role>` puts it into words, with these numbers. */
export interface Deed {
  role: string;
  numbers: Record<string, number>;
}

/** All that Check knows of a problem. */
export interface Judge<I extends Input = Input>
  extends
    EntryPoint,
    Required<Omit<Checks<I>, 'illegalPresets' | 'deeds'>>,
    Pick<Checks<I>, 'deeds'> {
  reference: Reference<I>;
  /** A course problem's, from which a right solution can be told in words. */
  solver?: TableSolver<I>;
  argumentsOf(input: I): string;
}

export function judgeOf<I extends Input>(
  problem: Problem<I>,
  domain: Domain<I>,
  entry: string,
  checks?: Checks<I>,
): Judge<I> {
  const solver = mainSolver(problem);
  return { ...judgeWith(tableReference(solver), problem, domain, entry, checks), solver };
}

export function judgeWith<I extends Input>(
  reference: Reference<I>,
  problem: Posed<I>,
  domain: Domain<I>,
  entry: string,
  { illegalPresets = [], ...checks }: Checks<I> = {},
): Judge<I> {
  const named: [string, Field][] = Object.entries(problem.fields);
  const presets = Object.entries(problem.presets).flatMap(([name, input]) =>
    illegalPresets.includes(name) ? [] : [input],
  );
  return {
    entry,
    arity: named.length,
    trees: named.flatMap(([, { kind }], at) => (kind === 'binary-tree' ? at : [])),
    reference,
    argumentsOf: (input) => named.map(([name, field]) => field.literal(input[name])).join(', '),
    domain,
    extremes: [],
    spareDraws: 2000,
    meanings: () => [],
    ...checks,
    examples: [problem.defaults, ...presets, ...(checks.examples ?? [])],
  };
}
