// Loops, as expressions, through all the cells within some bounds.
import { groups } from 'd3';
import { atLeast } from '../analyse/linear';
import type { Nest } from '../analyse/nests';
import { surveyOf } from '../analyse/survey';
import type { Symbols } from '../analyse/symbols';
import {
  allOf,
  compared,
  type Expr,
  named,
  node,
  offsetOf,
  rangeOf,
  shifted,
  smallNumber,
  literal,
} from '../expression';
import type { Table } from '../formula';
import { printed } from '../print/text';
import type { Bound } from './bounds';

/** The least (`side` −1) or the greatest that one of a table's indexes can be. */
export function endOf(bounds: Bound[], table: Table, axis: number, side: 1 | -1): Expr {
  const own = bounds.filter(
    (each) => each.table === table && each.axis === axis && each.side === side,
  );
  return extreme(
    side > 0 ? 'min' : 'max',
    own.flatMap(({ base, offset }) => (typeof base === 'number' ? [] : shifted(base, offset))),
  );
}

/** Of terms that differ only by a number, one is enough. */
function extreme(name: 'min' | 'max', given: Expr[]): Expr {
  const split = (term: Expr): [Expr, number] =>
    smallNumber(term) === undefined ? offsetOf(term) : [literal(0), smallNumber(term) ?? 0];
  const terms = groups(given.map(split), ([rest]) => printed(rest)).map(([, alike]) =>
    shifted(alike[0][0], Math[name](...alike.map(([, offset]) => offset))),
  );
  return terms.length > 1 ? node({ kind: 'fold', name }, terms) : terms[0];
}

/** A loop's variable must hide none of the writer's names, so it begins with a sign that they cannot. */
export const variableOf = ([{ indexes }]: Table[], axis: number): Expr =>
  named(`#${indexes[axis]}`);

/** Inside the loops is a list of cells, one of each table. Each may have a condition. */
export function loopsThrough(symbols: Symbols, bounds: Bound[], tables: Table[], nest: Nest): Expr {
  const relations = (table: Table): { low: number; high: number; offset: number }[] =>
    bounds.flatMap(({ table: owner, axis, base, offset }) =>
      owner === table && typeof base === 'number' ? { low: axis, high: base, offset } : [],
    );
  const widest = (axis: number, side: 1 | -1): Expr =>
    extreme(
      side > 0 ? 'max' : 'min',
      tables.map((table) => endOf(bounds, table, axis, side)),
    );

  const cells = tables.map((table) => {
    const indexes = table.indexes.map((_, axis) => variableOf(tables, axis));
    const narrower = indexes.flatMap((index, axis) =>
      ([-1, 1] as const).flatMap((side) => {
        const end = endOf(bounds, table, axis, side);
        return printed(end) === printed(widest(axis, side))
          ? []
          : compared(index, side > 0 ? '<=' : '>=', end);
      }),
    );
    const related = relations(table).map(({ low, high, offset }) =>
      compared(indexes[low], '<=', shifted(indexes[high], offset)),
    );
    const [cell, condition] = [
      node({ kind: 'cell', table }, indexes),
      allOf([...narrower, ...(tables.length > 1 ? related : [])]),
    ];
    return condition ? node({ kind: 'when' }, [condition, cell]) : cell;
  });

  /** With one table, `i <= j` is an end of whichever of the two loops is inside the other. */
  function loopsFrom(depth: number, wrap: (inner: Expr) => Expr): Expr {
    if (depth === nest.length) return wrap(node({ kind: 'list' }, cells));
    const { axis, direction } = nest[depth];
    const isOuter = (other: number): boolean =>
      nest.slice(0, depth).some((loop) => loop.axis === other);
    const own = tables.length > 1 ? [] : relations(tables[0]);
    const lows = own.flatMap(({ low, high, offset }) =>
      high === axis && isOuter(low) ? shifted(variableOf(tables, low), -offset) : [],
    );
    const highs = own.flatMap(({ low, high, offset }) =>
      low === axis && isOuter(high) ? shifted(variableOf(tables, high), offset) : [],
    );
    const isTighter = (side: 1 | -1) => (end: Expr) =>
      isAlways(
        symbols,
        wrap,
        side > 0 ? [widest(axis, 1), end] : [end, widest(axis, -1)],
        tables[0],
      );
    const low = extreme('max', lows.some(isTighter(-1)) ? lows : [widest(axis, -1), ...lows]);
    const high = extreme('min', highs.some(isTighter(1)) ? highs : [widest(axis, 1), ...highs]);
    const through = direction > 0 ? rangeOf(low, high) : rangeOf(high, low, -1);
    const names = [printed(variableOf(tables, axis))];
    return loopsFrom(depth + 1, (inner) => wrap(node({ kind: 'for', names }, [through, inner])));
  }
  const loops = loopsFrom(0, (inner) => inner);
  symbols.typing.of(loops);
  return loops;
}

/** Whether the first of two numbers is at least the second, at every turn of some loops. */
function isAlways(
  symbols: Symbols,
  wrap: (inner: Expr) => Expr,
  pair: Expr[],
  table: Table,
): boolean {
  // A survey tells what the indexes of a cell are, so the two numbers pose as those.
  const loops = wrap(node({ kind: 'cell', table }, pair));
  symbols.typing.of(loops);
  const [{ indexes, facts }] = surveyOf(symbols, loops, symbols.globals, []).reads;
  return symbols.prover.proves(atLeast(indexes[0], indexes[1]), facts, []);
}
