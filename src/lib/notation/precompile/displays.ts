import type { Expr, Naming } from '../expression';
import { displayOf } from '../print/display';
import { markedFormula, placeOf } from './marked';

export { withoutComments } from './marked';

/** The case that is marked with this place. With `name`, its table is written as that function. */
export function displayAt(source: string, place: string, name?: string): string[] {
  const formula = markedFormula(source);
  const renamed = <T extends Naming>(table: T): T =>
    name ? { ...table, name, brackets: '(,)' } : table;
  const withName = (expr: Expr): Expr => ({
    ...expr,
    ...(expr.kind === 'cell' && { table: renamed(expr.table) }),
    parts: expr.parts.map(withName),
  });

  for (const table of formula.tables) {
    const found = table.cases.find((each) => placeOf(formula, each) === place);
    if (found) return displayOf(renamed(table), { ...found, value: withName(found.value) });
  }
  throw new Error(`No case is marked @${place}`);
}
