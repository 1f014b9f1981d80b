// A program changes a cell many times. A recurrence says the same with one more index.
import { type Expr, named, nodesIn, shifted } from '../expression';
import { Fault } from '../fault';
import type { Equation } from '../parse/lines';
import { printed } from '../print/text';
import { appliedIn } from './applied';

const SPARE_NAMES = ['i', 'k', 'r', 'row'];

export function refuseUpdates(equations: Equation[]): void {
  for (const equation of equations) {
    const { target, value, update } = equation;
    const cell = appliedIn(target);
    if (!cell && update) throw new Fault('update.name', { name: printed(target) }, equation);
    const readsItself = cell && nodesIn(value).some((each) => printed(each) === printed(target));
    if (cell && (update || readsItself))
      throw new Fault('update.cell', withAnotherIndex(cell.name, equation), equation);
  }
}

function withAnotherIndex(
  table: string,
  { target, value, update }: Equation,
): Record<string, string> {
  const taken = [target, value].flatMap(nodesIn).map((each) => each.kind === 'name' && each.name);
  const index = SPARE_NAMES.find((name) => !taken.includes(name)) ?? SPARE_NAMES[0];

  function inRow(expr: Expr, row: Expr): Expr {
    const parts = expr.parts.map((part) => inRow(part, row));
    if (expr.kind === 'call' && expr.name === table) return { ...expr, parts: [row, ...parts] };
    if (expr.kind !== 'name' || expr.name !== table) return { ...expr, parts };
    return { ...expr, kind: 'index', parts: [expr, row] };
  }
  const before = (expr: Expr): string => printed(inRow(expr, shifted(named(index), -1)));
  const term = value.kind === 'when' ? value.parts[1] : value;
  const isLoose = !['index', 'call', 'name', 'literal'].includes(term.kind);
  const operator = { '||': 'or', '&&': 'and' }[update ?? ''] ?? update;
  const right = update
    ? `${before(target)} ${operator} ${isLoose ? `(${before(term)})` : before(term)}`
    : before(term);
  return { table, index, line: `${printed(inRow(target, named(index)))} = ${right}` };
}
