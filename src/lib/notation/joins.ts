// Finds the options of a case: the terms of its outermost min, max, sum, any, `+` or `or`.
import {
  arithmetic,
  cellsIn,
  type Expr,
  innermost,
  named,
  readsCells,
  replaced,
  wholeList,
} from './expression';

/** Stands for the options, combined, in a join's `around`. No writer can use this name. */
export const COMBINED = '#combined';

export interface Join {
  /** How the options become one value. `only` has a single option. */
  kind: 'min' | 'max' | 'sum' | 'any' | 'or' | 'only';
  /** The piece of the text that combines them. */
  expr: Expr;
  /** One that stands in a loop is an option at each turn. */
  terms: Expr[];
  /** What the case makes of them, as in `1 + COMBINED`. */
  around: Expr;
}

const found = new WeakMap<Expr, Join[]>();

/** One for each branch of `a if c else b` that reads cells. `table` is the case's own. */
export function joinsOf(value: Expr, table?: number): Join[] {
  const joins = found.get(value) ?? joinsIn(value, (inner) => inner, table);
  found.set(value, joins);
  return joins;
}

/** `wrap` puts round an expression all that stands round `expr`. */
function joinsIn(expr: Expr, wrap: (inner: Expr) => Expr, table: number | undefined): Join[] {
  const join = (kind: Join['kind'], terms: Expr[], inner: Expr = named(COMBINED)): Join[] => [
    { kind, expr, terms, around: wrap(inner) },
  ];
  if (!readsCells(expr)) return [];
  if (expr.kind === 'choice')
    return expr.parts.slice(1).flatMap((part) => joinsIn(part, wrap, table));
  if (expr.kind === 'fold' && expr.name !== 'all' && !wholeList(expr))
    return join(expr.name, expr.parts.map(innermost));
  if (expr.kind === 'logic' && expr.operator === 'or') return join('or', chainOf(expr, 'or'));

  const added = chainOf(expr, '+');
  const reading = added.filter(readsCells);
  const core = reading.length > 1 ? choiceAmong(reading, table) : expr.parts.find(readsCells);
  if (!core && reading.length > 1) {
    const rest = added.filter((term) => !reading.includes(term));
    return join(
      'sum',
      reading,
      rest.reduce((sum, term) => arithmetic(sum, '+', term), named(COMBINED)),
    );
  }

  const isOperator = ['prefix', 'arithmetic', 'comparison', 'logic', 'call'].includes(expr.kind);
  if (!core || !isOperator || (reading.length === 1 && expr.parts.filter(readsCells).length > 1))
    return join('only', [expr]);
  const inner = joinsIn(core, (hole) => wrap(replaced(expr, core, hole)), table);
  return inner.every(({ kind }) => kind === 'only') ? join('only', [expr]) : inner;
}

/** In `w[i][j] + min(…)`, the options are those of `min` if the rest only looks into other tables. */
function choiceAmong(terms: Expr[], table: number | undefined): Expr | undefined {
  const own = terms.filter((term) => cellsIn(term).some((cell) => cell.table.number === table));
  const [first] = own;
  return own.length === 1 && first.kind === 'fold' && first.name.startsWith('m')
    ? first
    : undefined;
}

export function chainOf(expr: Expr, operator: '+' | 'or'): Expr[] {
  const isLink =
    (expr.kind === 'arithmetic' || expr.kind === 'logic') && expr.operator === operator;
  return isLink ? expr.parts.flatMap((part) => chainOf(part, operator)) : [expr];
}
