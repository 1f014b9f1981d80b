// A program changes a cell many times. A recurrence says the same with a loop of options, or with one more index.
import {
  called,
  type Expr,
  type ExprOf,
  innermost,
  isClause,
  literal,
  named,
  namesIn,
  node,
  nodesIn,
  replaced,
  shifted,
  withInnermost,
} from '../expression';
import { Fault } from '../fault';
import { type Equation, type Lines, loopNames } from '../parse/lines';
import { printed } from '../print/text';
import { appliedIn } from './applied';
import { CONSTANTS } from './resolve';

const SPARE_NAMES = ['i', 'k', 'r', 'row'];
/** By operator: the function that does the same with any number of terms. */
const FOLD_FOR: Record<string, string> = {
  min: 'min',
  max: 'max',
  '+': 'sum',
  '|': 'any',
  or: 'any',
  '&': 'all',
  and: 'all',
};

/** A line that changes a cell. */
interface Update {
  table: string;
  target: Expr;
  /** The cell's new value, with `+=` written out, inside the line's own loops and conditions. */
  value: Expr;
  /** The names in it that only a loop round the line could give. */
  variables: string[];
  /** The loops and conditions of the nearest `for` line that gives one of them, outermost first. */
  clauses: Expr[];
}

/** `lists` are the inputs that a loop could go through. */
export function refuseUpdates(lines: Lines, supplied: string[], lists: string[]): void {
  for (const equation of lines.equations) {
    const { target, value, update } = equation;
    const cell = appliedIn(target);
    if (!cell && update) throw new Fault('update.name', { name: printed(target) }, equation);
    if (cell && (update || nodesIn(value).some((each) => printed(each) === printed(target)))) {
      const [key, params] = adviceOn(updateOf(cell.name, equation, lines, supplied), lists);
      throw new Fault(key, params, equation);
    }
  }
}

function updateOf(table: string, equation: Equation, lines: Lines, supplied: string[]): Update {
  const { target, from } = equation;
  const written = writtenOut(equation);
  const known = [
    ...supplied,
    ...CONSTANTS.keys(),
    ...namesIn(target),
    ...lines.equations.flatMap((each) => (each.target.kind === 'name' ? each.target.name : [])),
    ...nodesIn(written).flatMap((each) => appliedIn(each)?.name ?? []),
  ];
  const value = withTrailingLoop(written, known);
  const variables = [...new Set(namesIn(value))].filter((name) => !known.includes(name));
  const orders = lines.orders.filter((each) => loopNames(each).some((n) => variables.includes(n)));
  const order = orders.findLast((each) => each.from < from) ?? orders[0];
  return { table, target, value, variables, clauses: order ? clausesOf(order) : [] };
}

function writtenOut({ target, value, update }: Equation): Expr {
  if (!update) return value;
  const parts = [target, innermost(value)];
  const shape = ['||', '&&'].includes(update)
    ? { kind: 'logic', operator: update === '||' ? 'or' : 'and' }
    : { kind: 'arithmetic', operator: update };
  return withInnermost(value, node(shape as Expr, parts));
}

/** At the end of a case, `for j in range(i)` is read as a condition. With a new name, it is a loop. */
function withTrailingLoop(value: Expr, known: string[]): Expr {
  const [test, body] = value.parts;
  if (value.kind !== 'when' || test.kind !== 'comparison') return value;
  const [item, source] = test.parts;
  if (test.operators.join() !== 'in' || item.kind !== 'name' || known.includes(item.name))
    return value;
  return node({ kind: 'for', names: [item.name] }, [source, body]);
}

/** A loop inside those of the cell's indexes tries options, and a loop outside them makes rounds. */
function adviceOn(update: Update, lists: string[]): [key: string, params: Record<string, string>] {
  const { target, value, variables, clauses } = update;
  const indexes = namesIn(target);
  const start = clauses.findLastIndex((each) => indexes.some((name) => gives(each, name))) + 1;
  const inner = clauses.slice(start);
  const isOuter = variables.some((name) => clauses.slice(0, start).some((c) => gives(c, name)));
  const unseen = variables.filter((name) => !clauses.some((each) => gives(each, name)));
  const loops = [
    ...inner,
    ...unseen.map((name) => node({ kind: 'for', names: [name] }, [named('…'), literal(0)])),
  ];
  const hasOwnLoop = nodesIn(value).some(({ kind }) => kind === 'for');

  const options = !isOuter && (loops.length > 0 || hasOwnLoop) && withOptions(update, loops);
  if (!options) return ['update.cell', withAnotherIndex(update, lists)];
  const usesIndex = inner.some(({ parts }) => namesIn(parts[0]).some((n) => indexes.includes(n)));
  if (unseen.length === 0 && (start > 0 || usesIndex || hasOwnLoop))
    return ['update.loop', options];
  return ['update.either', { ...withAnotherIndex(update, lists), ...options }];
}

/** `dp[i] = max(dp[i], x)` becomes `dp[i] = max(x for …)`. Undefined if it has no such form. */
function withOptions({ target, value }: Update, loops: Expr[]): Record<string, string> | undefined {
  const body = innermost(value);
  const operator = body.kind === 'call' ? body.name : 'operator' in body ? body.operator : '';
  const others = body.parts.filter((part) => printed(part) !== printed(target));
  const isChanged = others.flatMap(nodesIn).some((each) => printed(each) === printed(target));
  if (!Object.hasOwn(FOLD_FOR, operator) || isChanged || others.length === 0) return undefined;

  const fold = FOLD_FOR[operator];
  const clauses = [...loops, ...clausesOf(value)];
  const term = clauses.reduceRight(
    (inside, clause) => ({ ...clause, parts: [clause.parts[0], inside] }),
    others.length > 1 ? called(fold, others) : others[0],
  );
  const right = clauses.length > 0 ? called(fold, [term]) : called(fold, others);
  return { fold, options: `${printed(target)} = ${printed(right)}` };
}

function withAnotherIndex(update: Update, lists: string[]): Record<string, string> {
  const { table, target, variables, clauses } = update;
  const loopOf = (name: string): ExprOf<'for'> | undefined =>
    clauses.find((each): each is ExprOf<'for'> => gives(each, name));
  const taken = [target, update.value].flatMap(namesIn);
  // A variable that counts can be the new index itself.
  const index =
    variables.find((name) => counts(name, loopOf(name), update)) ??
    SPARE_NAMES.find((name) => !taken.includes(name)) ??
    SPARE_NAMES[0];
  const before = shifted(named(index), -1);

  let { value } = update;
  for (const name of variables.filter((each) => each !== index)) {
    const { names = [name], parts: [list] = lists.map((each) => named(each)) } = loopOf(name) ?? {};
    if (!list) continue;
    const item = indexed(list, before);
    const own = names.length > 1 ? indexed(item, literal(names.indexOf(name))) : item;
    value = replaced(value, name, own);
  }

  function inRow(expr: Expr, row: Expr): Expr {
    const parts = expr.parts.map((part) => inRow(part, row));
    if (expr.kind === 'call' && expr.name === table) return { ...expr, parts: [row, ...parts] };
    return expr.kind === 'name' && expr.name === table ? indexed(expr, row) : { ...expr, parts };
  }
  const line = `${printed(inRow(target, named(index)))} = ${printed(inRow(value, before))}`;
  return { table, index, line };
}

/** Whether a variable goes through a range or, with no loop in sight, picks an item of a list. */
function counts(name: string, loop: Expr | undefined, { table, value }: Update): boolean {
  const source = loop?.parts[0];
  if (source) return source.kind === 'range' || (source.kind === 'call' && source.name === 'range');
  return nodesIn(value).some(
    (each) =>
      each.kind === 'index' && appliedIn(each)?.name !== table && namesIn(each).includes(name),
  );
}

const indexed = (list: Expr, index: Expr): Expr => node({ kind: 'index' }, [list, index]);

const gives = (clause: Expr, name: string): boolean =>
  clause.kind === 'for' && clause.names.includes(name);

const clausesOf = (expr: Expr): Expr[] =>
  isClause(expr) ? [expr, ...clausesOf(expr.parts[1])] : [];
