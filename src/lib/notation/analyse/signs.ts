// Which values are never negative, from their form alone. On those, every language's `%` is the notation's.
import { type Expr, nodesIn } from '../expression';
import { expressionsOf, type Formula, indexesIn, type Table } from '../formula';

export class Signs {
  /** The numbers of the tables that have no negative cell. */
  private readonly tables: Set<number>;
  /** The definitions, but for those that another name may hide. */
  private readonly constants = new Map<string, Expr>();

  constructor(formula: Formula) {
    const names = [...formula.definitions.map(({ name }) => name), ...localsIn(formula)];
    for (const { name, value, isInput } of formula.definitions)
      if (value && !isInput && names.indexOf(name) === names.lastIndexOf(name))
        this.constants.set(name, value);

    // Suppose it of every table, and give up each that does not bear it out.
    this.tables = new Set(formula.tables.map(({ number }) => number));
    const isDoubtful = ({ number, cases }: Table): boolean =>
      this.tables.has(number) && !cases.every(({ value }) => this.isNatural(value));
    for (let table; (table = formula.tables.find(isDoubtful));) this.tables.delete(table.number);
  }

  isNatural(expr: Expr): boolean {
    const all = (parts: Expr[]): boolean => parts.every((part) => this.isNatural(part));
    switch (expr.kind) {
      case 'literal':
        return typeof expr.value !== 'string' && Number(expr.value) >= 0;
      case 'name': {
        const value = this.constants.get(expr.name);
        return value !== undefined && this.isNatural(value);
      }
      case 'cell':
        return this.tables.has(expr.table.number);
      case 'arithmetic':
        if (expr.operator === '%') return this.isNatural(expr.parts[1]);
        return ['+', '*', '**', '//'].includes(expr.operator) && all(expr.parts);
      case 'fold':
        return expr.name === 'sum' && all(expr.parts);
      case 'choice':
      case 'for':
      case 'when':
        return all(expr.parts.slice(1));
      default:
        return false;
    }
  }
}

/** The names of indexes, and of the variables of loops. */
function localsIn({ definitions, tables, orders, answer }: Formula): string[] {
  const values = definitions.flatMap(({ value }) => value ?? []);
  const pieces = [...values, ...tables.flatMap(expressionsOf), ...orders, answer].flatMap(nodesIn);
  return [
    ...tables.flatMap(({ cases }) => cases.flatMap(indexesIn)).map(([name]) => name),
    ...pieces.flatMap((each) => (each.kind === 'for' ? each.names : [])),
  ];
}
