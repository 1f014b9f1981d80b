// Guesses at where a table's cells lie on any input. Region proves them, loosens them or drops them.
import { cross, range, sort } from 'd3';
import { atLeast, type Claim, type Linear, ONE, plus, shapeOf } from '../analyse/linear';
import type { Symbols } from '../analyse/symbols';
import { isNumber } from '../analyse/type';
import {
  called,
  cellsIn,
  type Expr,
  literal,
  named,
  namesIn,
  offsetOf,
  readsCells,
  smallNumber,
} from '../expression';
import { Fault, orFault } from '../fault';
import { indexesIn, type Table } from '../formula';
import { printed } from '../print/text';
import { extentsOf } from '../run/extents';
import type { Run } from '../run/solve';
import { rightValues, valuesWithin } from '../run/working';

/** A bound is never further than this from the expression that it is made of. */
export const SLACK = 2;
const MOST_GUESSES = 4;

/** An index is at most (`side` 1) or at least (−1) its `base` plus `offset`. */
export interface Bound {
  table: Table;
  axis: number;
  side: 1 | -1;
  /** An expression of the definitions alone, or another axis of the same table. */
  base: Expr | number;
  offset: number;
}

export function claimOf(
  symbols: Symbols,
  { axis, side, base, offset }: Bound,
  indexes: Linear[],
): Claim {
  const end = plus(typeof base === 'number' ? indexes[base] : symbols.sumOf(base), ONE, offset);
  return side > 0 ? atLeast(end, indexes[axis]) : atLeast(indexes[axis], end);
}

/** The likelier come first. Each is as tight as this run allows. */
export function guessBounds(run: Run, symbols: Symbols): Bound[] {
  const pool = poolOf(run, symbols);
  return run.formula.tables.flatMap((table) => {
    const axes = range(table.indexes.length);
    const absolute = cross(axes, [-1, 1] as const).flatMap(([axis, side]) => {
      const seen = extentsOf(run)[table.number][axis][side > 0 ? 1 : 0];
      const guesses = pool.flatMap(({ base, value }) => {
        const gap = Number.isFinite(seen) ? side * (seen - value) : 0;
        const offset = side * Math.max(gap, -SLACK);
        return gap > SLACK ? [] : { table, axis, side, base, offset, distance: Math.abs(gap) };
      });
      const nearest = sort(guesses, ({ distance }) => distance).slice(0, MOST_GUESSES);
      const asked = cellsIn(run.formula.answer).filter(
        (cell) => cell.table.number === table.number,
      );
      const isAsked = ({ base }: Bound): boolean =>
        asked.some(({ parts }) => printed(offsetOf(parts[axis])[0]) === printed(base as Expr));
      const kept = guesses.filter(
        (guess) => nearest.includes(guess) || isAsked(guess) || smallNumber(guess.base) === 0,
      );
      return [...kept.filter(isAsked), ...kept.filter((guess) => !isAsked(guess))];
    });
    const pairs = cross(axes, axes).filter(([axis, base]) => axis !== base);
    return [
      ...absolute,
      ...pairs.map(([axis, base]): Bound => ({ table, axis, side: 1, base, offset: -SLACK })),
    ];
  });
}

/** What the text uses as an index, as the end of a loop or in a comparison, and the inputs' sizes. */
function poolOf(run: Run, symbols: Symbols): { base: Expr; value: number }[] {
  const { definitions, tables, orders, answer } = run.formula;
  const found: Expr[] = [literal(0)];
  function gather(expr: Expr, locals: string[], isWanted: boolean): void {
    const isGlobal = !readsCells(expr) && !namesIn(expr).some((name) => locals.includes(name));
    if (isWanted && isGlobal) found.push(offsetOf(expr)[0]);
    const inner = expr.kind === 'for' ? [...locals, ...expr.names] : locals;
    for (const part of expr.parts)
      gather(part, inner, ['cell', 'range', 'comparison'].includes(expr.kind));
  }
  for (const expr of [answer, ...orders]) gather(expr, [], false);
  for (const each of tables.flatMap(({ cases }) => cases))
    for (const expr of [each.guard ?? [], each.value].flat())
      gather(
        expr,
        indexesIn(each).map(([name]) => name),
        false,
      );
  for (const { name } of definitions)
    found.push(
      isNumber(symbols.typing.of(named(name))) ? named(name) : called('len', [named(name)]),
    );

  const seen = new Set<string>();
  return found.flatMap((base) => {
    const value = orFault(() => valuesWithin(run, base, new Map(), rightValues(run)).get(base));
    if (value instanceof Fault || !Number.isInteger(value)) return [];
    const sum = symbols.sumOf(base);
    const key = shapeOf(sum) + Math.round(sum.constant / (2 * SLACK + 1));
    return !seen.has(key) && seen.add(key) ? { base, value: value as number } : [];
  });
}
