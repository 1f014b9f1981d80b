import { type Claim, equal, type Linear, minus, plus, scaled } from '../analyse/linear';
import type { Symbols } from '../analyse/symbols';
import { cellsIn, type Expr, type ExprOf, isClause, onlyItem, smallNumber } from '../expression';

/**
 * A claim that holds only if a `for` line comes to this cell. Undefined if the line is too
 * involved for that: if it has a condition, a stride or a list to go through.
 */
export function membership(
  symbols: Symbols,
  order: Expr,
  table: number,
  indexes: Linear[],
): Claim | undefined {
  const cells = cellsIn(order).filter((cell) => cell.table.number === table);
  const claims = cells.map((cell) => turnAt(symbols, order, cell, indexes));
  return claims.every((claim) => claim !== undefined) ? { any: claims } : undefined;
}

function turnAt(symbols: Symbols, order: Expr, cell: Expr, indexes: Linear[]): Claim | undefined {
  const loops: ExprOf<'for'>[] = [];
  for (let loop = order; isClause(loop); loop = loop.parts[1]) {
    if (loop.kind === 'when') return undefined;
    loops.push(loop);
  }
  const values = new Map(
    cell.parts.flatMap((part, axis) =>
      part.kind === 'name' ? [[part.name, indexes[axis]] as const] : [],
    ),
  );
  for (const { names } of loops.filter((loop) => !onlyItem(loop)))
    if (!values.has(names[0])) values.set(names[0], solved(symbols, names[0], loops, values));

  // Whatever values were found for the variables, these claims say that they make a real turn.
  const scope = new Map(symbols.globals);
  const claims: Claim[] = [];
  for (const loop of loops) {
    const [[name], [source], only] = [loop.names, loop.parts, onlyItem(loop)];
    const sum = values.get(name) ?? symbols.sumOf(only ?? source, scope);
    if (only) claims.push(equal(sum, symbols.sumOf(only, scope)));
    else if (source.kind !== 'range' || smallNumber(source.parts[2]) !== 1) return undefined;
    else claims.push(symbols.inRange(sum, source, scope));
    scope.set(name, { sum });
  }
  return {
    all: [
      ...claims,
      ...cell.parts.map((part, axis) => equal(indexes[axis], symbols.sumOf(part, scope))),
    ],
  };
}

/** A variable that is no index, such as the d of `j = i + d`, in terms of those that are. */
function solved(
  symbols: Symbols,
  name: string,
  loops: ExprOf<'for'>[],
  values: Map<string, Linear>,
): Linear {
  const sought = symbols.prover.fresh();
  const [key] = sought.factors.keys();
  const scope = new Map([
    ...symbols.globals,
    ...[...values].map(([each, sum]) => [each, { sum }] as const),
    [name, { sum: sought }],
  ]);
  for (const loop of loops) {
    const [only, given] = [onlyItem(loop), values.get(loop.names[0])];
    const zero = only && given && minus(symbols.sumOf(only, scope), given);
    const factor = zero?.factors.get(key) ?? 0;
    if (zero && Math.abs(factor) === 1) return scaled(plus(zero, sought, -factor), -factor);
  }
  return sought;
}
