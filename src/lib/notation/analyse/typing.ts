// Gives every piece of a formula its type, from the types that its inputs have in one run.
import { type Expr, type ExprOf, isClause, wholeList } from '../expression';
import { indexesIn } from '../formula';
import { extentsOf } from '../run/extents';
import type { Run } from '../run/solve';
import {
  either,
  INDEX,
  isNumber,
  isText,
  itemOf,
  LETTER,
  listType,
  mayBeInfinite,
  MIXED,
  NONE,
  numberType,
  resultOf,
  TEXT,
  TRUTH,
  type Type,
  typeOfValue,
  Width,
  widthOf,
} from './type';

type Scope = ReadonlyMap<string, Type>;

/** What a run cannot show. */
interface Known {
  /** The types of some inputs, by name. */
  inputs?: Scope;
  /** Each `min` or `max` of a loop that is sure to have a turn. */
  nonEmpty?: ReadonlySet<Expr>;
}

export class Typing {
  /** By definition, and by table. */
  readonly globals: Type[] = [];
  readonly tables: Type[];
  /** The type of every table's indexes. */
  readonly index: Type;
  private readonly types = new Map<Expr, Type>();
  private readonly scope = new Map<string, Type>();

  constructor(
    run: Run,
    private readonly known: Known = {},
  ) {
    const { definitions, tables, orders, answer } = run.formula;
    const ends = extentsOf(run).flat(2).filter(Number.isFinite);
    this.index = ends.map((end) => typeOfValue(end, Width.index)).reduce(either, INDEX);
    this.tables = tables.map(() => NONE);
    for (const [at, { name, value, isInput }] of definitions.entries()) {
      const type =
        value && !isInput
          ? this.infer(value, this.scope)
          : (known.inputs?.get(name) ?? typeOfValue(run.globals[at], Width.input));
      this.globals.push(type);
      this.scope.set(name, type);
    }

    // A table's type depends on those that it reads, so they all grow until none changes.
    for (let before = ''; before !== JSON.stringify(this.tables);) {
      before = JSON.stringify(this.tables);
      for (const { cases, number } of tables)
        for (const each of cases) {
          const scope = new Map([
            ...this.scope,
            ...indexesIn(each).map(([name]) => [name, this.index] as const),
          ]);
          if (each.guard) this.infer(each.guard, scope);
          this.tables[number] = asCell(either(this.tables[number], this.infer(each.value, scope)));
        }
    }
    for (const expr of [...orders, answer]) this.infer(expr, this.scope);
  }

  /** An expression that is not the formula's may use only its definitions. */
  of(expr: Expr): Type {
    return this.types.get(expr) ?? this.infer(expr, this.scope);
  }

  private infer(expr: Expr, scope: Scope): Type {
    const parts: Type[] = [];
    for (const part of expr.parts) {
      const names = expr.kind === 'for' && parts.length > 0 ? namesOf(expr, parts[0]) : undefined;
      parts.push(this.infer(part, names ? new Map([...scope, ...names]) : scope));
    }
    const type = this.combine(expr, parts, scope);
    this.types.set(expr, type);
    return type;
  }

  private combine(expr: Expr, parts: Type[], scope: Scope): Type {
    const [first, second, third] = parts;
    switch (expr.kind) {
      case 'literal':
        return typeof expr.value === 'string' && expr.value.length === 1
          ? LETTER
          : typeOfValue(expr.value, Width.index);
      case 'name':
        return scope.get(expr.name) ?? MIXED;
      case 'cell':
        return this.tables[expr.table.number];
      case 'list':
        return listType(parts.reduce(either, NONE));
      case 'range':
        return listType(this.index);
      case 'prefix':
        return expr.operator === 'not' ? TRUTH : resultOf(INDEX, '-', first);
      case 'arithmetic':
        return resultOf(first, expr.operator, second);
      case 'comparison':
        return TRUTH;
      case 'logic':
        return either(first, second);
      case 'choice':
        return either(second, third);
      case 'index':
        return itemOf(first);
      case 'slice':
        return isText(first) ? TEXT : first;
      case 'call':
        return resultOfCall(expr.name, first);
      case 'fold':
        return resultOfFold(expr, parts, this.known.nonEmpty?.has(expr));
      default:
        return second;
    }
  }
}

function namesOf({ names }: ExprOf<'for'>, source: Type): [string, Type][] {
  return names.map((name) => [name, names.length > 1 ? itemOf(itemOf(source)) : itemOf(source)]);
}

function asCell(type: Type): Type {
  if (type.kind === 'number') return numberType(Width.wide, type.infinite);
  return type.kind === 'list' ? MIXED : isText(type) ? TEXT : type;
}

function resultOfCall(name: string, argument: Type): Type {
  if (name === 'members') return listType(INDEX);
  if (name === 'sorted') return listType(itemOf(argument));
  if (name === 'reversed') return isText(argument) ? TEXT : argument;
  if (name === 'int' && argument.kind === 'text') return numberType(Width.wide);
  return name === 'abs' || (name === 'int' && isNumber(argument))
    ? resultOf(INDEX, '+', argument)
    : INDEX;
}

function resultOfFold(expr: ExprOf<'fold'>, parts: Type[], isNonEmpty?: boolean): Type {
  if (expr.name === 'any' || expr.name === 'all') return TRUTH;
  const isList = Boolean(wholeList(expr)) && (parts[0].kind === 'list' || isText(parts[0]));
  const term = isList ? itemOf(parts[0]) : parts.reduce(either, NONE);
  const mayBeEmpty = isList || expr.parts.every(isClause);
  if (!isNumber(term) && term.kind !== 'none')
    return mayBeEmpty || expr.name === 'sum' ? MIXED : term;
  // A sum may grow, and a loop for the least term starts from infinity.
  if (expr.name === 'sum' || (mayBeEmpty && isNonEmpty))
    return numberType(Width.wide, mayBeInfinite(term));
  return numberType(widthOf(term), mayBeEmpty || mayBeInfinite(term));
}
