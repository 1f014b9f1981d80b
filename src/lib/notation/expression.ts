// An expression is a tree. Each node keeps its children in `parts`, and its place in the text.
import type { Value } from '../values/value';
import type { Span } from './fault';
import type { Sort } from './sort';

export type Arithmetic = '+' | '-' | '*' | '/' | '//' | '%' | '**' | '&' | '|' | '^' | '<<' | '>>';
export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in';
export type Prefix = '-' | '+' | '~' | 'not';

/** The functions that make one value from any number of terms. */
export const FOLDS = ['min', 'max', 'sum', 'any', 'all'] as const;
export type Fold = (typeof FOLDS)[number];

/** How the writer names a table's cells: `dp[i][j]`, `dp[i, j]` or `dp(i, j)`. */
export interface Naming {
  name: string;
  /** Its place among the text's tables. */
  number: number;
  brackets: '[][]' | '[,]' | '(,)';
}

export type Shape =
  | { kind: 'literal'; value: Value }
  | { kind: 'name'; name: string }
  | { kind: 'list'; hasBraces?: boolean }
  | { kind: 'prefix'; operator: Prefix }
  | { kind: 'arithmetic'; operator: Arithmetic }
  | { kind: 'logic'; operator: 'and' | 'or' }
  /** A chain such as `i <= k < j`, with one part more than it has operators. */
  | { kind: 'comparison'; operators: Comparison[] }
  /** Its parts are a condition, the value if that holds, and the value if not. */
  | { kind: 'choice' }
  /** The first number, the last, and a positive stride. */
  | { kind: 'range'; direction: 1 | -1 }
  /** A list and an index. */
  | { kind: 'index' }
  /** A list, where the slice starts, and where it ends. */
  | { kind: 'slice' }
  | { kind: 'call'; name: string }
  | { kind: 'fold'; name: Fold }
  | { kind: 'cell'; table: Naming }
  /** Among the terms of a fold or a list: what to go through, and the term for each item. */
  | { kind: 'for'; names: string[] }
  /** In the same places: a condition, and the term that counts only if it holds. */
  | { kind: 'when' };

export type Expr = Shape &
  Span & {
    parts: Expr[];
    /** It is a set or a node of the tree, although it is worked out as a number. */
    sort?: Sort;
    /** What to print in its place: `j in S` for `S >> j & 1 == 1`. The two share their operands. */
    written?: Expr;
    /** The text gives it this name, in a definition that reads cells. */
    alias?: string;
  };
export type ExprOf<Kind extends Expr['kind']> = Expr & { kind: Kind };

/** The span of a node that is in no text. */
export const NOWHERE: Span = { from: 0, to: 0 };

export function node(shape: Shape, parts: Expr[], { from, to }: Span = NOWHERE): Expr {
  return { ...shape, parts, from, to };
}

export const literal = (value: Value, span?: Span): Expr =>
  node({ kind: 'literal', value }, [], span);

export const named = (name: string, span?: Span): Expr => node({ kind: 'name', name }, [], span);

export const called = (name: string, parts: Expr[], span?: Span): Expr =>
  node({ kind: 'call', name }, parts, span);

export const arithmetic = (left: Expr, operator: Arithmetic, right: Expr, span?: Span): Expr =>
  node({ kind: 'arithmetic', operator }, [left, right], span);

export const compared = (left: Expr, operator: Comparison, right: Expr, span?: Span): Expr =>
  node({ kind: 'comparison', operators: [operator] }, [left, right], span);

export const rangeOf = (first: Expr, last: Expr, direction: 1 | -1 = 1, span?: Span): Expr =>
  node({ kind: 'range', direction }, [first, last, literal(1)], span);

/** `meaning` takes the place of `written` in the text. */
export function standingFor(written: Expr, meaning: Expr, sort?: Sort): Expr {
  const { from, to } = written;
  return { ...meaning, from, to, sort, written: { ...written, sort: sort ?? written.sort } };
}

/** What a node of a tree has. `v.left` is read as a call of `.left`. */
export const FIELDS = ['val', 'left', 'right'] as const;

export function fieldOf(expr: Expr | undefined): (typeof FIELDS)[number] | undefined {
  return expr?.kind === 'call' ? FIELDS.find((field) => expr.name === `.${field}`) : undefined;
}

/** Undefined if there are no conditions. */
export function allOf(conditions: Expr[]): Expr | undefined {
  if (conditions.length === 0) return undefined;
  return conditions.reduce((left, right) =>
    node({ kind: 'logic', operator: 'and' }, [left, right]),
  );
}

/** The opposite of `allOf`. */
export function conjunctsOf(expr: Expr): Expr[] {
  const isAnd = expr.kind === 'logic' && expr.operator === 'and';
  return isAnd ? expr.parts.flatMap(conjunctsOf) : [expr];
}

export function smallNumber(expr: Expr): number | undefined {
  const isSmall = expr.kind === 'literal' && Number.isSafeInteger(expr.value);
  return isSmall ? (expr.value as number) : undefined;
}

/** `i - 1` is `i` and −1. */
export function offsetOf(expr: Expr): [rest: Expr, offset: number] {
  if (expr.kind !== 'arithmetic' || !['+', '-'].includes(expr.operator)) return [expr, 0];
  const amount = smallNumber(expr.parts[1]);
  return amount === undefined
    ? [expr, 0]
    : [expr.parts[0], expr.operator === '+' ? amount : -amount];
}

/** Adds a number as a person would: `n + 1` and −1 make `n`. */
export function shifted(expr: Expr, by: number): Expr {
  if (by === 0) return expr;
  const value = smallNumber(expr);
  if (value !== undefined && Number.isSafeInteger(value + by)) return literal(value + by);
  const [rest, offset] = offsetOf(expr);
  // `n - 1 - d` and 1 make `n - d`.
  const isSum = expr.kind === 'arithmetic' && ['+', '-'].includes(expr.operator);
  if (isSum && offset === 0 && offsetOf(expr.parts[0])[1] === -by)
    return arithmetic(shifted(expr.parts[0], by), expr.operator, expr.parts[1]);
  const total = offset + by;
  return total === 0 ? rest : arithmetic(rest, total > 0 ? '+' : '-', literal(Math.abs(total)));
}

/** The node and all below it, parents first. */
export function nodesIn(expr: Expr): Expr[] {
  return [expr, ...expr.parts.flatMap(nodesIn)];
}

export function cellsIn(expr: Expr): ExprOf<'cell'>[] {
  return nodesIn(expr).filter((each) => each.kind === 'cell');
}

export function readsCells(expr: Expr): boolean {
  return expr.kind === 'cell' || expr.parts.some(readsCells);
}

/** The names that it uses and that none of its own loops gives. */
export function namesIn(expr: Expr): string[] {
  if (expr.kind === 'name') return [expr.name];
  if (expr.kind !== 'for') return expr.parts.flatMap(namesIn);
  const [source, body] = expr.parts.map(namesIn);
  return [...source, ...body.filter((name) => !expr.names.includes(name))];
}

export function isClause(expr: Expr): expr is ExprOf<'for' | 'when'> {
  return expr.kind === 'for' || expr.kind === 'when';
}

/** What stands inside all of a term's loops and conditions. */
export function innermost(expr: Expr): Expr {
  return isClause(expr) ? innermost(expr.parts[1]) : expr;
}

/** The same loops and conditions round something else. */
export function withInnermost(expr: Expr, inner: Expr): Expr {
  if (!isClause(expr)) return inner;
  return { ...expr, parts: [expr.parts[0], withInnermost(expr.parts[1], inner)] };
}

/** `j = i + d` is kept as a loop through a list of one item. This gives that item. */
export function onlyItem({ names, parts: [source] }: ExprOf<'for'>): Expr | undefined {
  const isOne = names.length === 1 && source.kind === 'list' && source.parts.length === 1;
  return isOne && !isClause(source.parts[0]) ? source.parts[0] : undefined;
}

/** A fold with one plain term goes through that term's items: `max(nums)`. */
export function wholeList({ parts }: Expr): Expr | undefined {
  return parts.length === 1 && !isClause(parts[0]) ? parts[0] : undefined;
}

/** Nodes that change are in no text any more. The others stay the very same nodes. */
export function replaced(expr: Expr, old: Expr | string, by: Expr): Expr {
  if (expr === old || (expr.kind === 'name' && expr.name === old)) return by;
  const hides = expr.kind === 'for' && expr.names.some((name) => name === old);
  const parts = expr.parts.map((part, at) => (hides && at > 0 ? part : replaced(part, old, by)));
  if (parts.every((part, at) => part === expr.parts[at])) return expr;
  const written = expr.written && { written: replaced(expr.written, old, by) };
  return { ...expr, ...written, parts, from: 0, to: 0 };
}
