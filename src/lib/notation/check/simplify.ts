import {
  type Expr,
  type ExprOf,
  isClause,
  named,
  namesIn,
  node,
  replaced,
  shifted,
  smallNumber,
} from '../expression';

/** The plainer form of a node, if it has one. Its parts are plain already. */
export function simplified(expr: Expr): Expr {
  const [first, second] = expr.parts;
  if (expr.kind === 'for') return unzipped(expr) ?? expr;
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
  if (
    expr.kind === 'prefix' &&
    expr.operator === '-' &&
    isInfinity &&
    typeof first.value === 'number'
  )
    return { ...first, value: -first.value, from: expr.from };
  return expr;
}

/** `for i, x in enumerate(a)` needs no list of pairs, whose two halves would differ in type. */
function unzipped(loop: ExprOf<'for'>): Expr | undefined {
  const { names, parts } = loop;
  const [[source, body], rows] = [parts, parts[0].parts[0]];
  if (
    source.kind !== 'list' ||
    source.parts.length !== 1 ||
    rows.kind !== 'for' ||
    rows.names.length > 1
  )
    return undefined;
  const [[places, row], [place], used] = [rows.parts, rows.names, namesIn(source)];
  const fits =
    row.kind === 'list' && row.parts.length === names.length && !row.parts.some(isClause);
  if (!fits || names.length < 2 || names.some((name) => used.includes(name))) return undefined;

  const isCounted = row.parts[0].kind === 'name' && row.parts[0].name === place;
  let counter = isCounted ? names[0] : place;
  while (!isCounted && [...used, ...names, ...namesIn(body)].includes(counter)) counter += place;
  const inner = names.reduceRight((rest, name, at) => {
    const item = node({ kind: 'list' }, [replaced(row.parts[at], place, named(counter))], loop);
    return name === counter ? rest : node({ kind: 'for', names: [name] }, [item, rest], loop);
  }, body);
  return node({ kind: 'for', names: [counter] }, [places, inner], loop);
}

/** `a..b`, with no number left out. */
function isStretch(expr: Expr): boolean {
  return expr.kind === 'range' && expr.direction > 0 && smallNumber(expr.parts[2]) === 1;
}
