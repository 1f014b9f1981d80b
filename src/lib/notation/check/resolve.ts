// Says what each name in an expression is: a value, a table's cell or a function.
import type { Value } from '../../values/value';
import {
  type Expr,
  type ExprOf,
  fieldOf,
  innermost,
  isClause,
  literal,
  named,
  namesIn,
  type Naming,
  node,
  nodesIn,
  withInnermost,
} from '../expression';
import { Fault, pastLimit } from '../fault';
import { LIMITS } from '../limits';
import { DICTIONARIES } from '../parse/expressions';
import { ROOT } from '../sort';
import { appliedIn } from './applied';
import { FUNCTIONS, functionCall, NOUNS } from './functions';
import type { Outline } from './outline';
import { simplified } from './simplify';
import { NULLS } from './trees';
import { unknownName } from './unknown';

export const CONSTANTS = new Map<string, Value>([
  ...['inf', 'INF', 'Infinity', 'infinity'].map((name): [string, Value] => [name, Infinity]),
  ['true', true],
  ['True', true],
  ['false', false],
  ['False', false],
]);

type Known = Naming & { arity: number };

export class Resolver {
  private readonly defined = new Set<string>();
  /** Definitions that read cells. Each is written out wherever it is used. */
  private readonly abbreviations = new Map<string, Expr>();

  constructor(
    private readonly tables: Known[],
    private readonly outline: Outline,
    private readonly hasTree: boolean,
  ) {}

  define(name: string): void {
    this.defined.add(name);
  }

  abbreviate(name: string, value: Expr): void {
    this.abbreviations.set(name, value);
  }

  isTable(name: string): boolean {
    return this.tables.some((table) => table.name === name);
  }

  isDefined(name: string): boolean {
    return this.defined.has(name) || this.abbreviations.has(name);
  }

  hasValue(name: string): boolean {
    return this.isDefined(name) || CONSTANTS.has(name) || this.isNull(name);
  }

  private isNull(name: string): boolean {
    return this.hasTree && NULLS.includes(name);
  }

  /** `locals` are the names that a case or a loop gives. */
  resolve(expr: Expr, locals: string[]): Expr {
    if (isClause(expr)) throw new Fault(`misplaced.${expr.kind}`, {}, expr);
    if (expr.kind === 'name') return this.name(expr, locals);
    const applied = appliedIn(expr);
    const table = applied && !locals.includes(applied.name) && this.tableFor(expr, applied.name);
    if (applied && table) return this.cell(table, applied.indexes, expr, locals);
    if (expr.kind === 'call') return this.call(expr, locals);
    if (applied && !locals.includes(applied.name) && !this.hasValue(applied.name)) {
      const list = nodesIn(expr).find(({ kind }) => kind !== 'index') as Expr;
      throw this.unknownApplied(applied.name, list, locals, []);
    }

    const holdsTerms = expr.kind === 'list' || expr.kind === 'fold';
    const parts = expr.parts.map((part) => this[holdsTerms ? 'term' : 'resolve'](part, locals));
    return simplified({ ...expr, parts });
  }

  /** A term may have loops and conditions round it. */
  term(expr: Expr, locals: string[]): Expr {
    if (!isClause(expr)) return this.resolve(expr, locals);
    const inner = expr.kind === 'for' ? [...locals, ...expr.names] : locals;
    const [head, body] = expr.parts;
    return simplified({ ...expr, parts: [this.resolve(head, locals), this.term(body, inner)] });
  }

  /** A table may be called `sum`, and `sum(…)` is still the function unless its cases say so. */
  private tableFor(expr: Expr, name: string): Known | undefined {
    const table = this.tables.find((each) => each.name === name);
    const isFunction =
      expr.kind === 'call' &&
      FUNCTIONS.includes(name) &&
      !NOUNS.includes(name) &&
      table?.brackets !== '(,)';
    return isFunction ? undefined : table;
  }

  private cell({ arity, ...table }: Known, indexes: Expr[], expr: Expr, locals: string[]): Expr {
    if (indexes.length > arity && this.outline.holdsLists(table.name))
      throw new Fault('table.pair', { name: table.name }, expr);
    if (indexes.length !== arity)
      throw new Fault(
        'table.indexes',
        { name: table.name, count: arity, given: indexes.length },
        expr,
      );
    return node(
      { kind: 'cell', table },
      indexes.map((index) => this.resolve(index, locals)),
      expr,
    );
  }

  private call(expr: ExprOf<'call'>, locals: string[]): Expr {
    const { name, parts, from } = expr;
    const callee = named(name, { from, to: from + name.length });
    const isOwn = locals.includes(name) || this.isDefined(name);
    if (fieldOf(expr)) return { ...expr, parts: [this.resolve(parts[0], locals)] };
    if (FUNCTIONS.includes(name) && !(isOwn && NOUNS.includes(name))) {
      const call = functionCall(this.withConditions(expr, locals), (part) =>
        this.term(part, locals),
      );
      // Some functions are written out with their arguments twice, and they may stand in each other.
      if (nodesIn(call).length > LIMITS.characters) throw pastLimit('depth', expr);
      return call;
    }
    // Books index lists with round brackets too.
    if (isOwn && parts.length > 0)
      return this.resolve(node({ kind: 'index' }, [callee, ...parts], expr), locals);
    // Beside a table `counter`, `Counter(i)` may be a slip.
    if (DICTIONARIES.test(name) && !this.isTable(name.toLowerCase()))
      throw new Fault('dictionary', { name }, callee);
    throw this.unknownApplied(name, callee, locals, FUNCTIONS);
  }

  /** In `min{f(k) : k in S, k != j}`, what follows the comma needs the loop's name, so it is a condition. */
  private withConditions(call: ExprOf<'call'>, locals: string[]): ExprOf<'call'> {
    const parts: Expr[] = [];
    for (const part of call.parts) {
      const loop = parts.at(-1);
      const isLoose = (name: string): boolean =>
        loop?.kind === 'for' &&
        loop.names.includes(name) &&
        !locals.includes(name) &&
        !this.hasValue(name);
      if (loop && part.kind === 'comparison' && namesIn(part).some(isLoose)) {
        const term = node({ kind: 'when' }, [part, innermost(loop)], loop);
        parts[parts.length - 1] = { ...withInnermost(loop, term), to: part.to };
      } else parts.push(part);
    }
    return { ...call, parts };
  }

  private name(expr: ExprOf<'name'>, locals: string[]): Expr {
    const { name, from, to } = expr;
    if (locals.includes(name)) return expr;
    const long = this.abbreviations.get(name);
    if (long) {
      const hidden = namesIn(long).find((each) => locals.includes(each));
      if (hidden) throw new Fault('name.twice', { name: hidden }, expr);
      if (nodesIn(long).length > LIMITS.depth) throw pastLimit('depth', expr);
      return { ...structuredClone(long), from, to, alias: name };
    }
    if (this.defined.has(name)) return { ...expr };
    const constant = CONSTANTS.get(name);
    if (constant !== undefined) return literal(constant, expr);
    if (this.isNull(name)) return { ...literal(0, expr), sort: 'node' };
    if (this.hasTree && name === ROOT) throw new Fault('tree.root', {}, expr);
    if (this.isTable(name))
      throw new Fault('table.bare', { name, cells: this.outline.allCellsOf(name) }, expr);
    throw unknownName(name, expr, {
      own: this.namesHere(locals),
      builtIn: ['inf', 'true', 'false'],
      length: this.outline.lengthFor(name),
    });
  }

  /** The tables, and the names that have a value. */
  private namesHere(locals: string[]): string[] {
    const tables = this.tables.map(({ name }) => name);
    return [...new Set([...tables, ...this.defined, ...this.abbreviations.keys(), ...locals])];
  }

  private unknownApplied(name: string, at: Expr, locals: string[], builtIn: string[]): Fault {
    if (this.hasTree && /^(val|value|left|right|children)$/.test(name))
      return new Fault('tree.field', {}, at);
    const tables = this.tables.map((each) => each.name);
    return unknownName(name, at, { own: this.namesHere(locals), builtIn, tables });
  }
}
