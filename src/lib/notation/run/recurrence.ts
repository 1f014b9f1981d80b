// A run, as the engine's own Recurrence.
import type { Combine } from '../../recurrence/combine';
import { base, option, type Recurrence, type Rule, type State } from '../../recurrence/recurrence';
import { atOnce } from '../../trace/slices';
import type { Value } from '../../values/value';
import { lineOf } from '../fault';
import type { Join } from '../joins';
import { add } from './arithmetic';
import { FOLDING } from './built-ins';
import { type Datum, isSequence, isTrue, spelled } from './datum';
import { type Run, soleGoal } from './solve';
import {
  finished,
  type Read,
  replaying,
  rightValues,
  type Term,
  valuesWithin,
  type Working,
  workingOf,
} from './working';

/** By an option's place in its case, going round. */
export const ROLES = ['first', 'second', 'third'];
/** The role of reads that belong to no option. */
const CONDITION = 'condition';

export const COMBINING: Record<Join['kind'], Combine<Datum>> = {
  min: { ...FOLDING.min, picks: true },
  max: { ...FOLDING.max, picks: true },
  any: { ...FOLDING.any, picks: true },
  // `+` also joins texts.
  sum: { none: 0, merge: (a, b) => (a === 0 && isSequence(b) ? b : add(a, b)), picks: false },
  or: { none: false, merge: (a, b) => (isTrue(a) ? a : b), picks: true },
  only: { none: NaN, merge: (_, b) => b, picks: true },
};

export const roleOf = ({ terms }: Join, { expr }: Pick<Term, 'expr'>): string =>
  ROLES[terms.indexOf(expr) % ROLES.length];

/** All of a cell's reads, in the order in which its rule has them. */
export function readsOf({ tested, join, terms }: Working): (Read & { role: string })[] {
  return [
    ...tested.map((read) => ({ ...read, role: CONDITION })),
    ...terms.flatMap((term) =>
      term.reads.map((read) => ({ ...read, role: roleOf(join as Join, term) })),
    ),
  ];
}

/** Only an answer may be a list, and the engine then holds it as text. */
export const asValue = (datum: Datum): Value => (Array.isArray(datum) ? spelled(datum) : datum);

/**
 * A condition or an index may read cells, so which options a state has can depend on values.
 * The run supplies those. An answer that reads several cells is one more state, with no indexes.
 */
export function recurrenceOf(run: Run): Recurrence<Value> {
  const { formula, store, goals } = run;
  const sole = soleGoal(goals);
  const fromGoal = (result: Value): Value =>
    asValue(
      valuesWithin(run, formula.answer, new Map(), () => result).get(formula.answer) as Datum,
    );
  return {
    combine: COMBINING.only as Combine<Value>,
    goals: [sole === undefined ? [] : store.stateOf(sole)],
    at: (state) => ruleAt(run, state),
    answer: sole === undefined ? undefined : fromGoal,
  };
}

function ruleAt(run: Run, state: State): Rule<Value> {
  const right = rightValues(run);
  const working = atOnce(workingOf(run, state, right));
  const { value, fitted, tested, join, terms, variables } = working;
  if (readsOf(working).length === 0) return base(asValue(value));

  const combine = COMBINING[join?.kind ?? 'only'];
  const options = terms.map((term) =>
    option<Value>(
      roleOf(join as Join, term),
      term.reads.map((read) => read.state),
      (...read) => {
        const worth = valuesWithin(run, term.expr, term.variables, replaying(read)).get(
          term.expr,
        ) as Value;
        return join?.kind === 'any' ? isTrue(worth) : worth;
      },
    ),
  );
  // What conditions read is an option that changes nothing, so that it is still called and counted.
  if (tested.length > 0)
    options.unshift(
      option(
        CONDITION,
        tested.map((read) => read.state),
        () => combine.none as Value,
      ),
    );
  return {
    place: fitted ? `line ${lineOf(run.formula.text, fitted)}` : 'answer',
    options,
    combine: combine as Combine<Value>,
    finish: (combined) => asValue(join ? finished(run, join, variables, combined, right) : value),
  };
}
