// What an expression stands for on every input, as far as sums of unknowns can say.
import {
  type Expr,
  type ExprOf,
  fieldOf,
  isClause,
  onlyItem,
  smallNumber,
  wholeList,
} from '../expression';
import type { Run } from '../run/solve';
import {
  ANYTHING,
  atLeast,
  type Claim,
  constant,
  equal,
  implies,
  type Linear,
  minus,
  not,
  ONE,
  plus,
  scaled,
  ZERO,
} from './linear';
import { Nonlinear, textOf } from './nonlinear';
import { Prover } from './prover';
import { isWhole, itemOf, type Type } from './type';
import { Typing } from './typing';

/** The input that a value is part of, and how many indexes deep. */
interface Origin {
  name: string;
  depth: number;
}

/** A value that is no whole number is one unknown, which only tells it from others. */
export interface Meaning {
  sum: Linear;
  origin?: Origin;
  /** Of a list or a text, where it is known. */
  length?: Linear;
}

export type Scope = ReadonlyMap<string, Meaning>;

export class Symbols {
  readonly prover: Prover = new Prover();
  readonly typing: Typing;
  /** The definitions. */
  readonly globals: Map<string, Meaning> = new Map();
  private readonly nonlinear = new Nonlinear(this.prover);

  constructor(
    run: Run,
    private readonly areCellsPositive: boolean = false,
  ) {
    this.typing = new Typing(run);
    for (const [at, { name, value, isInput, isHidden }] of run.formula.definitions.entries()) {
      const sum = this.prover.fresh();
      // Each of a tree's lists has a place for every node, and one for null.
      if (isHidden) {
        const length = this.prover.unknownFor('nodes', (self) => [atLeast(self, ONE)]);
        this.globals.set(name, { sum, length });
        continue;
      }
      if (isInput && isWhole(this.typing.globals[at]))
        this.prover.classify(sum, { kind: 'value', name });
      const meaning = value && !isInput ? this.meaningOf(value, this.globals) : { sum };
      const isOwn = !this.globals.has(name) && !meaning.origin && !isWhole(this.typing.globals[at]);
      this.globals.set(name, isOwn ? { ...meaning, origin: { name, depth: 0 } } : meaning);
    }
  }

  sumOf(expr: Expr, scope: Scope = this.globals): Linear {
    return this.meaningOf(expr, scope).sum;
  }

  meaningOf(expr: Expr, scope: Scope): Meaning {
    if (expr.kind === 'name') return scope.get(expr.name) ?? { sum: this.prover.fresh() };
    if (expr.kind === 'list' && expr.parts.length === 1) return this.listOf(expr.parts[0], scope);
    if (expr.parts.some(isClause)) return { sum: this.prover.fresh() };

    const parts = expr.parts.map((part) => this.meaningOf(part, scope));
    const sum = isWhole(this.typing.of(expr)) ? this.wholeOf(expr, parts) : undefined;
    if (sum) return { sum };
    // A child's number is less than its parent's, and the children of null are null.
    if (expr.sort === 'node' && fieldOf(expr.written)) {
      const parent = parts[1].sum;
      const child = this.prover.unknownFor(
        `${fieldOf(expr.written)} of ${textOf(parent)}`,
        (self) => [atLeast(self, ZERO), implies(atLeast(self, ONE), atLeast(parent, self, 1))],
      );
      return { sum: child };
    }
    const shape = JSON.stringify(
      { ...expr, parts: 0, alias: 0, written: 0, sort: 0, from: 0, to: 0 },
      (_, value) => (typeof value === 'object' ? value : `${typeof value} ${value}`),
    );
    const own = this.prover.unknownFor(
      `${shape} ${parts.map((part) => textOf(part.sum))}`,
      (self) => (expr.kind === 'cell' && this.areCellsPositive ? [atLeast(self, ONE)] : []),
    );
    const [first, second] = parts;
    if (expr.kind === 'index')
      return this.itemIn(first, own, this.typing.of(expr), smallNumber(expr.parts[1]));
    if (expr.kind === 'fold' && parts.length === 1 && first.origin?.depth === 0)
      this.classifyFold(expr, own, first.origin.name);
    if (expr.kind === 'list') return { sum: own, length: constant(parts.length) };
    if (expr.kind === 'call' && ['sorted', 'reversed'].includes(expr.name))
      return { ...first, sum: own, length: this.lengthOf(first) };
    if (
      expr.kind === 'arithmetic' &&
      expr.operator === '+' &&
      this.typing.of(expr).kind !== 'number'
    )
      return { sum: own, length: plus(this.lengthOf(first), this.lengthOf(second)) };
    return { sum: own };
  }

  lengthOf({ sum, origin, length }: Meaning): Linear {
    if (length) return length;
    const own = this.prover.unknownFor(`len ${textOf(sum)}`, (self) => [atLeast(self, ZERO)]);
    if (!origin || origin.depth > 1) return own;
    return this.prover.classify(own, {
      kind: origin.depth ? 'width' : 'length',
      name: origin.name,
    });
  }

  /** The scope inside a loop, and what holds there. */
  enter(loop: ExprOf<'for'>, scope: Scope): [Scope, Claim] {
    const { names, parts } = loop;
    const [[source], only, sum] = [parts, onlyItem(loop), this.prover.fresh()];
    const within = (meanings: Meaning[]): Scope =>
      new Map([...scope, ...names.map((name, at) => [name, meanings[at] ?? { sum }] as const)]);
    if (only) return [within([this.meaningOf(only, scope)]), ANYTHING];
    if (source.kind === 'range') return [within([{ sum }]), this.inRange(sum, source, scope)];

    const [list, type] = [this.meaningOf(source, scope), itemOf(this.typing.of(source))];
    const item = this.itemIn(list, sum, type);
    if (names.length === 1) return [within([item]), ANYTHING];
    return [
      within(
        names.map((_, column) => this.itemIn(item, this.prover.fresh(), itemOf(type), column)),
      ),
      ANYTHING,
    ];
  }

  inRange(sum: Linear, { parts, direction }: ExprOf<'range'>, scope: Scope): Claim {
    const ends = parts.slice(0, 2).map((end) => this.sumOf(end, scope));
    const [low, high] = direction > 0 ? ends : ends.reverse();
    return { all: [atLeast(sum, low), atLeast(high, sum)] };
  }

  /** Something that follows if the condition has this truth. It may say less than the condition does. */
  factOf(condition: Expr, truth: boolean, scope: Scope): Claim {
    const { parts } = condition;
    if (condition.kind === 'prefix' && condition.operator === 'not')
      return this.factOf(parts[0], !truth, scope);
    const joined = (isAll: boolean, facts: Claim[]): Claim => {
      if (isAll) return { all: facts };
      return facts.includes(ANYTHING) ? ANYTHING : { any: facts };
    };
    if (condition.kind === 'logic')
      return joined(
        (condition.operator === 'and') === truth,
        parts.map((part) => this.factOf(part, truth, scope)),
      );

    const fact = (a: Expr, operator: string, b?: Expr): Claim => {
      if (operator.endsWith('in') || ![a, b ?? a].every((each) => isWhole(this.typing.of(each))))
        return ANYTHING;
      const claim = relation(this.sumOf(a, scope), operator, b ? this.sumOf(b, scope) : ZERO);
      return truth ? claim : not(claim);
    };
    if (condition.kind !== 'comparison') return fact(condition, '!=');
    const facts = condition.operators.map((operator, at) =>
      fact(parts[at], operator, parts[at + 1]),
    );
    return facts.length === 1 ? facts[0] : joined(truth, facts);
  }

  /** A list of one term. With one loop and no condition, it is as long as what the loop goes through. */
  private listOf(term: Expr, scope: Scope): Meaning {
    const [sum, [source, body]] = [this.prover.fresh(), term.parts];
    if (!isClause(term)) return { sum, length: ONE };
    if (term.kind === 'when' || isClause(body)) return { sum };
    if (source.kind !== 'range')
      return { sum, length: this.lengthOf(this.meaningOf(source, scope)) };
    if (smallNumber(source.parts[2]) !== 1) return { sum };
    const span = scaled(
      minus(this.sumOf(source.parts[1], scope), this.sumOf(source.parts[0], scope)),
      source.direction,
    );
    return { sum, length: this.nonlinear.extreme('max', [ZERO, plus(span, ONE)]) };
  }

  private classifyFold({ name: fold, parts }: ExprOf<'fold'>, sum: Linear, name: string): void {
    if (!isWhole(itemOf(this.typing.of(parts[0]))) || fold.startsWith('a')) return;
    this.prover.classify(sum, { kind: fold === 'sum' ? 'sum' : 'items', name });
  }

  private itemIn({ origin }: Meaning, sum: Linear, type: Type, column?: number): Meaning {
    if (!origin) return { sum };
    const { name, depth } = origin;
    if (type.kind === 'letter') return { sum };
    if (isWhole(type)) this.prover.classify(sum, { kind: 'items', name });
    if (isWhole(type) && depth === 1 && column !== undefined)
      this.prover.classify(sum, { kind: 'column', name, column });
    return { sum, origin: { name, depth: depth + 1 } };
  }

  private wholeOf(expr: Expr, parts: Meaning[]): Linear | undefined {
    const [a, b] = parts.map(({ sum }) => sum);
    if (expr.kind === 'call' && expr.name === 'len') return this.lengthOf(parts[0]);
    if (!expr.parts.every((part) => isWhole(this.typing.of(part)))) return undefined;
    switch (expr.kind) {
      case 'literal':
        return Math.abs(Number(expr.value)) < 2 ** 32 ? constant(Number(expr.value)) : undefined;
      case 'prefix':
        return { '-': scaled(a, -1), '+': a, '~': minus(scaled(a, -1), ONE), not: undefined }[
          expr.operator
        ];
      case 'arithmetic':
        return this.nonlinear.apply(a, expr.operator, b);
      case 'fold':
        if ((expr.name !== 'min' && expr.name !== 'max') || wholeList(expr)) return undefined;
        return this.nonlinear.extreme(
          expr.name,
          parts.map(({ sum }) => sum),
        );
      case 'call':
        if (expr.name === 'abs') return this.nonlinear.extreme('max', [a, scaled(a, -1)]);
        return expr.name === 'isqrt' ? this.nonlinear.root(a) : undefined;
    }
  }
}

function relation(a: Linear, operator: string, b: Linear): Claim {
  if (operator === '==' || operator === '!=')
    return operator === '==' ? equal(a, b) : not(equal(a, b));
  const by = operator.endsWith('=') ? 0 : 1;
  return operator.startsWith('>') ? atLeast(a, b, by) : atLeast(b, a, by);
}
