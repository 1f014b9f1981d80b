import type { Expr, Naming } from '../expression';

/** A name with indexes after it, in any of the three ways. */
export interface Applied extends Omit<Naming, 'number'> {
  indexes: Expr[];
}

export function appliedIn(expr: Expr): Applied | undefined {
  if (expr.kind === 'call') return { name: expr.name, brackets: '(,)', indexes: expr.parts };
  if (expr.kind !== 'index') return undefined;
  const [list, ...indexes] = expr.parts;
  if (list.kind === 'name')
    return { name: list.name, brackets: indexes.length > 1 ? '[,]' : '[][]', indexes };
  const inner = list.kind === 'index' ? appliedIn(list) : undefined;
  return inner && { ...inner, indexes: [...inner.indexes, ...indexes] };
}
