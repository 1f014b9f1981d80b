// One case as a lesson displays it: LaTeX in pieces, between which a narrow screen may break the line.
import { type Expr, innermost, isClause, node, replaced } from '../expression';
import type { Case, Table } from '../formula';
import { chainOf, COMBINED, joinsOf } from '../joins';
import { bigOperator, clausesOf, maths } from './latex';

/** It leaves out the case's condition, which the prose gives. */
export function displayOf(table: Table, { pattern, value }: Case): string[] {
  const cell = maths(node({ kind: 'cell', table }, pattern));
  return [`${cell} = {}`, ...piecesOf(value)].map((piece) =>
    piece.replaceAll('\\mathit', '\\text'),
  );
}

function piecesOf(value: Expr): string[] {
  const [join] = joinsOf(value);
  if (join?.kind === 'or') return joined(join.terms, '\\quad\\text{or}\\quad');
  if (join?.expr.kind !== 'fold') return added(value);

  // As on a card, what stands round the options goes with each.
  const { name, parts } = join.expr;
  const whole = (term: Expr): Expr => replaced(join.around, COMBINED, innermost(term));
  if (parts.length > 1 || !isClause(parts[0])) {
    const rows = parts.map((term) => {
      const [limits] = clausesOf(term);
      return maths(whole(term)) + (limits.length > 0 ? ` & (${limits.join(',\\ ')})` : '');
    });
    return [`\\${name} \\, \\begin{cases} ${rows.join(' \\\\ ')} \\end{cases}`];
  }

  const [first, ...rest] = added(whole(parts[0]));
  const operator = `${bigOperator(name, clausesOf(parts[0])[0])} \\;`;
  if (rest.length === 0) return [operator, first];
  return [operator, `( ${first}`, ...rest.slice(0, -1), `${rest.at(-1)} )`];
}

const added = (sum: Expr): string[] => joined(chainOf(sum, '+'), '{} +');

function joined(terms: Expr[], sign: string): string[] {
  return terms.map((term, at) => (at > 0 ? `${sign} ${maths(term)}` : maths(term)));
}
