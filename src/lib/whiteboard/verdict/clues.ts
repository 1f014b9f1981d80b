// Facts about a failing run that its table does not make plain.
import {
  cellsIn,
  type Expr,
  innermost,
  nodesIn,
  smallNumber,
  wholeList,
} from '../../notation/expression';
import { Fault, orFaultIn } from '../../notation/fault';
import { type Formula, nameOf } from '../../notation/formula';
import { printed } from '../../notation/print/text';
import { type Datum, shown } from '../../notation/run/datum';
import { readsOf } from '../../notation/run/recurrence';
import { type Inputs, solve } from '../../notation/run/solve';
import { rightValues, workingOf } from '../../notation/run/working';
import type { State } from '../../recurrence/recurrence';
import { isInfinite } from '../../values/value';

/** The message `clue.<key>` puts it into words. */
export interface Clue {
  key: 'negative' | 'hidden' | 'digit' | 'noTerms';
  params: Record<string, string>;
}

/** `theirs` is what the formula gave on these inputs. */
export function* cluesTo(
  formula: Formula,
  inputs: Inputs,
  theirs: Datum | Fault,
): Generator<number, Clue[], void> {
  const empty = isInfinite(theirs) ? yield* foldWithNoTerms(formula, inputs) : undefined;
  return [
    negativeIndex(formula),
    hiddenIndex(formula),
    digitAsNumber(formula, inputs),
    empty,
  ].filter((clue) => clue !== undefined);
}

function negativeIndex({ answer }: Formula): Clue | undefined {
  const cell = cellsIn(answer).find(({ parts }) =>
    parts.some((index) => (smallNumber(index) ?? 0) < 0),
  );
  return cell && { key: 'negative', params: { cell: printed(cell) } };
}

/** Books write `for (u, v) in E` for the edges into v, but a loop gives each of its names a new value. */
function hiddenIndex({ tables }: Formula): Clue | undefined {
  for (const { names, value } of tables.flatMap(({ cases }) => cases)) {
    const name = nodesIn(value)
      .flatMap((expr) => (expr.kind === 'for' && expr.names.length > 1 ? expr.names : []))
      .find((each) => names.includes(each));
    if (name) return { key: 'hidden', params: { name } };
  }
}

/** By name: samples of all that it can hold. */
type Scope = Map<string, Datum[]>;
/** A number stands for any value that is not known, because it is no character and has none. */
const UNKNOWN: Datum[] = [0];

/** One letter stands for all those of a text. */
const itemsOf = (samples: Datum[]): Datum[] =>
  samples.flatMap((each) =>
    Array.isArray(each) ? each : typeof each === 'string' ? 'a' : UNKNOWN,
  );

function samplesOf(expr: Expr, scope: Scope): Datum[] {
  if (expr.kind === 'name') return scope.get(expr.name) ?? UNKNOWN;
  if (expr.kind === 'index') return itemsOf(samplesOf(expr.parts[0], scope));
  // `enumerate` and `zip` give each name its value in a list of one item.
  if (expr.kind === 'list' && expr.parts.length === 1) return [samplesOf(expr.parts[0], scope)];
  return UNKNOWN;
}

function hiding(scope: Scope, names: (string | undefined)[]): Scope {
  return new Map([...scope].filter(([name]) => !names.includes(name)));
}

function digitAsNumber({ definitions, tables, answer }: Formula, inputs: Inputs): Clue | undefined {
  const scope: Scope = new Map(Object.entries(inputs).map(([name, value]) => [name, [value]]));
  for (const { name, value, isInput } of definitions) {
    if (!value || isInput) continue;
    const clue = digitIn(value, scope);
    if (clue) return clue;
    scope.set(name, samplesOf(value, scope));
  }
  for (const { names, value, condition } of tables.flatMap(({ cases }) => cases)) {
    const inner = hiding(scope, names);
    const clue = digitIn(value, inner) ?? (condition && digitIn(condition, inner));
    if (clue) return clue;
  }
  return digitIn(answer, scope);
}

function digitIn(expr: Expr, scope: Scope): Clue | undefined {
  const { parts } = expr;
  if (expr.kind === 'for') {
    const inner = hiding(scope, expr.names);
    if (expr.names.length === 1) inner.set(expr.names[0], itemsOf(samplesOf(parts[0], scope)));
    return digitIn(parts[0], scope) ?? digitIn(parts[1], inner);
  }
  if (expr.kind === 'comparison' && parts.length === 2) {
    const item = parts.find((part) => areCharacters(samplesOf(part, scope)));
    const number = parts.map(smallNumber).find((each) => each !== undefined);
    if (item && number !== undefined && number >= 0 && number <= 9)
      return { key: 'digit', params: { item: printed(item), number: String(number) } };
  }
  return parts.map((part) => digitIn(part, scope)).find((clue) => clue !== undefined);
}

function areCharacters(samples: Datum[]): boolean {
  return (
    samples.length > 0 && samples.every((each) => typeof each === 'string' && each.length === 1)
  );
}

/** Follows an infinite value from the answer back to where it arose. */
function* foldWithNoTerms(
  formula: Formula,
  inputs: Inputs,
): Generator<number, Clue | undefined, void> {
  const run = yield* orFaultIn(solve(formula, inputs));
  if (run instanceof Fault) return undefined;
  const waiting = new Map<string, State>([['', []]]);
  for (const state of waiting.values()) {
    const working = yield* workingOf(run, state, rightValues(run));
    for (const [expr, value] of working.values) {
      if (expr.kind !== 'fold' || value !== working.value || hadTerms(expr, working.values))
        continue;
      const params = { cell: nameOf(formula, state), fold: expr.name, value: shown(value) };
      return { key: 'noTerms', params };
    }
    for (const read of readsOf(working))
      if (isInfinite(read.value)) waiting.set(String(read.state), read.state);
    yield 0;
  }
}

function hadTerms(fold: Expr, values: Map<Expr, Datum>): boolean {
  const list = wholeList(fold);
  const items = list && values.get(list);
  if (Array.isArray(items)) return items.length > 0;
  return fold.parts.some((term) => values.has(innermost(term)));
}
