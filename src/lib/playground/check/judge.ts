import type { Domain } from '../../input/domain';
import type { Field } from '../../input/field';
import type { Input } from '../../input/read-input';
import { mainSolver, type Problem } from '../../lesson/problem';
import type { Solver } from '../../recurrence/solver';
import type { Entry } from '../protocol';
import type { Meaning } from './meanings';
import { type Signature, signatureOf } from './signature';

/** What `src/lib/problems/<id>/judge.ts` may export as `extras`. Check needs none of it. */
export interface Extras<I extends Input = Input> {
  /** In place of the problem's own, to draw or to shrink inputs better. */
  domain?: Domain<I>;
  /** Inputs that chance would miss. */
  edges?: I[];
  /** Inputs on which the known meanings of a table all differ. */
  probes?: I[];
  /** Without these, no cell is ever named. */
  meanings?(input: I): Meaning[];
  /** Whether it is a fault to read a cell that this round has already changed. */
  needsOldRow?: boolean;
}

/** All that Check knows of a problem. */
export interface Judge<I extends Input = Input> extends Entry, Signature, Required<Extras<I>> {
  /** It gives the right answers. */
  solver: Solver<I>;
  /** The input as Python's arguments. */
  argumentsOf(input: I): string;
}

export function judgeOf<I extends Input>(
  problem: Problem<I>,
  domain: Domain<I>,
  listing: string,
  extras: Extras<I> = {},
): Judge<I> {
  const named: [string, Field][] = Object.entries(problem.fields);
  return {
    ...signatureOf(listing),
    arity: named.length,
    solver: mainSolver(problem),
    argumentsOf: (input) => named.map(([name, field]) => field.literal(input[name])).join(', '),
    domain,
    edges: [],
    probes: [],
    meanings: () => [],
    needsOldRow: false,
    ...extras,
  };
}
