// One cell's sentence and cards, in the writer's own spelling.
import type { Card, Explanation } from '../../figure/explanation';
import type { Tones } from '../../figure/tone';
import type { Text, Translate } from '../../i18n/translate';
import { shortlist } from '../../lesson/words';
import { type Expr, nodesIn, replaced } from '../../notation/expression';
import { Fault, lineOf, orFault } from '../../notation/fault';
import { nameOf } from '../../notation/formula';
import { COMBINED, type Join } from '../../notation/joins';
import { asWritten, withNumbers } from '../../notation/print/numbers';
import { isEqual } from '../../notation/run/comparison';
import { type Datum, isTrue, numberIn, shown } from '../../notation/run/datum';
import { COMBINING, readsOf, roleOf } from '../../notation/run/recurrence';
import type { Run } from '../../notation/run/solve';
import {
  finished,
  type Reader,
  type Term,
  valuesWithin,
  type Working,
} from '../../notation/run/working';
import { spelledAs } from '../../notation/sort';
import type { State } from '../../recurrence/recurrence';

export const TONES: Tones = { first: 'blue', second: 'orange', third: 'violet' };
/** The most characters of a value on a card, and in a sentence. */
const [ON_CARD, IN_SENTENCE] = [10, 40];

/** A cell that has been worked out again, with the values that it read at the time. */
export interface Subject {
  run: Run;
  state: State;
  working: Working;
  read: Reader;
}

/** Undefined where options are added up. When all are impossible, none has won. */
export function hasWon({ join, values }: Working, { value }: Term): boolean | undefined {
  const { none, picks } = COMBINING[join?.kind ?? 'only'];
  if (!join || !picks) return undefined;
  if (join.kind === 'any' || join.kind === 'or') return isTrue(value);
  const combined = values.get(join.expr) as Datum;
  return combined !== none && isEqual(value, combined);
}

/** The first option that wins or, where options are added up, the first that is not 0. */
export function followed(working: Working): Term | undefined {
  return working.terms.find((term) => hasWon(working, term) ?? isTrue(term.value));
}

/** Something added to every option keeps their order, so it can be shown on each card. */
function goesWithEach({ kind, around }: Join): boolean {
  const isAdded = (expr: Expr): boolean => {
    const holds = (part: Expr): boolean =>
      nodesIn(part).some((each) => each.kind === 'name' && each.name === COMBINED);
    const at = expr.parts.findIndex(holds);
    if (at < 0) return true;
    return (
      expr.kind === 'arithmetic' &&
      (expr.operator === '+' || (expr.operator === '-' && at === 0)) &&
      isAdded(expr.parts[at])
    );
  };
  return (
    around.kind === 'name' ||
    kind === 'only' ||
    ((kind === 'min' || kind === 'max') && isAdded(around))
  );
}

/** An option as its card shows it. `stages` puts in first the indexes, and then the values. */
export function optionOf(
  { run, working, read }: Subject,
  term: Term,
): { written: string; stages: string[]; value: Datum } {
  const join = working.join as Join;
  const worth = goesWithEach(join)
    ? orFault(() => finished(run, join, working.variables, term.value, read))
    : undefined;
  const isBare = worth === undefined || worth instanceof Fault;
  const expr = isBare ? term.expr : replaced(join.around, COMBINED, term.expr);
  const own = valuesWithin(run, term.expr, term.variables, read);
  const inTerm = new Set(nodesIn(term.expr));
  const values = new Map(
    nodesIn(expr).flatMap((each) => {
      const value = (inTerm.has(each) ? own : working.values).get(each);
      return value === undefined ? [] : [[each, value] as const];
    }),
  );
  return {
    written: asWritten(run.formula, expr),
    stages: withNumbers(run.formula, expr, values, term.variables),
    value: isBare ? term.value : worth,
  };
}

export function cardsOf(subject: Subject): Card[] {
  const { working } = subject;
  const { join, tested, terms } = working;
  if (!join || readsOf(working).length === 0) return [];
  let count = tested.length;
  const options = terms.map((term) => ({
    term,
    role: roleOf(join, term),
    reads: term.reads.map(({ state }) => state),
    read: [],
    indexes: term.reads.map(() => count++),
    value: term.value,
    won: hasWon(working, term),
  }));
  const listed = shortlist({
    state: subject.state,
    place: '',
    value: working.value,
    options,
  }) as typeof options;
  const pieces = nodesIn(working.fitted?.value ?? subject.run.formula.answer);
  function spelledTurn(name: string, datum: Datum): string {
    const sort = pieces.find((each) => each.kind === 'name' && each.name === name)?.sort;
    return `${name} = ${sort ? spelledAs(sort, numberIn(datum)) : shown(datum, ON_CARD)}`;
  }
  return listed.map(({ term, role, indexes, won }) => {
    const { written, stages, value } = optionOf(subject, term);
    // The options of one loop are all written alike, so each says which turn it is.
    const turn = [...term.variables].flatMap(([name, datum]) =>
      working.variables.get(name) === datum ? [] : spelledTurn(name, datum),
    );
    const text = [
      { text: turn.length > 0 ? `${turn.join(', ')}: ` : '' },
      { text: written, style: `code ${TONES[role]}` },
    ];
    return {
      role,
      text,
      formula: stages.join(' = '),
      value: shown(value, ON_CARD),
      reads: indexes,
      taken: terms.length > 1 ? won : undefined,
    };
  });
}

export function explainCell(subject: Subject, t: Translate): Explanation {
  const cards = cardsOf(subject);
  const more = cards.length > 0 ? subject.working.terms.length - cards.length : 0;
  return { sentence: sentenceOf(subject, t), cards, more };
}

function sentenceOf({ run, state, working }: Subject, t: Translate): Text {
  const { formula } = run;
  const { fitted, join, terms, values, variables } = working;
  const [cell, value] = [nameOf(formula, state), shown(working.value, IN_SENTENCE)];
  const body = fitted?.value ?? formula.answer;
  const facts = { cell, value, line: lineOf(formula.text, fitted ?? body), count: terms.length };
  if (join?.around.kind === 'name' && join.expr.kind === 'fold' && terms.length === 0)
    return t.rich('step.none', facts);
  if (!join || terms.length === 0 || readsOf(working).length === 0) {
    const steps = [
      ...new Set([cell, ...withNumbers(run.formula, body, values, variables), value]),
    ].join(' = ');
    return t.rich(readsOf(working).length === 0 ? 'step.base' : 'step.plain', { ...facts, steps });
  }
  if (goesWithEach(join)) {
    const isTest = join.kind === 'any' || join.kind === 'or';
    const kind =
      terms.length === 1 && !isTest ? 'only' : isTest ? String(isTrue(working.value)) : join.kind;
    return t.rich(`step.${kind}`, facts);
  }
  const combined = values.get(join.expr) ?? 0;
  // A sum's own node also holds the terms that read nothing.
  const total =
    join.kind === 'sum' ? terms.map((term) => term.value).reduce(COMBINING.sum.merge, 0) : combined;
  const known = new Map(
    nodesIn(join.around).flatMap((each) => {
      const own = each.kind === 'name' && each.name === COMBINED ? total : values.get(each);
      return own === undefined ? [] : [[each, own] as const];
    }),
  );
  const rest =
    withNumbers(run.formula, join.around, known, new Map([...variables, [COMBINED, total]])).at(
      -1,
    ) ?? '';
  return t.rich(`step.then.${join.kind === 'or' ? 'any' : join.kind}`, {
    ...facts,
    combined: shown(total, IN_SENTENCE),
    rest,
  });
}
