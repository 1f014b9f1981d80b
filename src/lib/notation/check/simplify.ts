import { type Expr, node, shifted, smallNumber } from '../expression';

/** The plainer form of a node, if it has one. Its parts are plain already. */
export function simplified(expr: Expr): Expr {
  const [first, second] = expr.parts;
  if (expr.kind === 'index') {
    // `grid[i, j]` is `grid[i][j]`, and `a[i..j]` is a slice with both its ends.
    return expr.parts.slice(1).reduce((list, index) => {
      if (!isStretch(index)) return node({ kind: 'index' }, [list, index], expr);
      return node({ kind: 'slice' }, [list, index.parts[0], shifted(index.parts[1], 1)], expr);
    }, first);
  }
  if (expr.kind === 'comparison' && String(expr.operators) === 'in' && isStretch(second)) {
    const [low, high] = second.parts;
    return node({ kind: 'comparison', operators: ['<=', '<='] }, [low, first, high], expr);
  }
  const isInfinity = first?.kind === 'literal' && Math.abs(Number(first.value)) === Infinity;
  if (expr.kind === 'prefix' && expr.operator === '-' && isInfinity && typeof first.value === 'number')
    return { ...first, value: -first.value, from: expr.from };
  return expr;
}

/** `a..b`, with no number left out. */
function isStretch(expr: Expr): boolean {
  return expr.kind === 'range' && expr.direction > 0 && smallNumber(expr.parts[2]) === 1;
}
