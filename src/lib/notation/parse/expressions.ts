// From the syntax tree to expressions. Each way to spell a thing ends in the same node.
import type { SyntaxNode } from '@lezer/common';
import { quote } from '../../input/refusal';
import {
  type Arithmetic,
  arithmetic,
  called,
  compared,
  type Comparison,
  type Expr,
  FIELDS,
  innermost,
  literal,
  named,
  namesIn,
  node,
  type Prefix,
  rangeOf,
  shifted,
  withInnermost,
} from '../expression';
import { Fault, pastLimit, type Span } from '../fault';
import { LIMITS } from '../limits';
import { printed } from '../print/text';
import { numberFrom, textFrom } from './literals';
import { childrenOf, operandsOf, type Source } from './source';

const SPELLINGS: Record<string, string> = {
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  mod: '%',
  '=': '==',
  '===': '==',
  '!==': '!=',
  '<>': '!=',
  is: '==',
  'is not': '!=',
};
/** `Math.max` is `max`. */
const LIBRARIES = ['Math', 'math', 'bisect'];
const LENGTHS = ['length', 'size'];
export const DICTIONARIES = /^(Counter|defaultdict|dict)$/;
/** By the message `fault.<key>`: members that other languages have, and that have their own advice. */
const FOREIGN: Record<string, RegExp> = {
  dictionary: DICTIONARIES,
  'name.extreme': /^(MAX|MIN)_/,
  'tree.field': /^(child|children|value|data|parent)$/,
  'set.method': /^(add|remove|discard|union|difference|contains|has|includes)$/,
  'text.method': /^(starts|ends)with$/i,
};

export class Reader {
  private depth = 0;
  /** In a condition, one `=` compares, as it does in books. */
  private isInCondition = false;

  constructor(private readonly source: Source) {}

  read(syntax: SyntaxNode): Expr {
    const span = this.source.spanOf(syntax);
    if (++this.depth > LIMITS.depth) throw pastLimit('depth', span);
    const expr = this.build(syntax, span);
    this.depth--;
    return expr;
  }

  condition(syntax: SyntaxNode): Expr {
    const before = this.isInCondition;
    this.isInCondition = true;
    const expr = this.read(syntax);
    this.isInCondition = before;
    return expr;
  }

  /** Puts loops and conditions round a term, the first of them outermost. */
  within(clauses: SyntaxNode[], term: Expr, span: Span): Expr {
    if (this.depth + clauses.length > LIMITS.depth) throw pastLimit('depth', span);
    return clauses.reduceRight((body, clause) => this.clause(clause, body, span), term);
  }

  name(syntax: SyntaxNode): string {
    const name = this.source.plain(syntax);
    const strange = /[^\p{L}\p{Nd}\p{M}_]/u.exec(name)?.[0];
    if (!strange) return name;
    throw new Fault('syntax.sign', { text: strange }, this.source.spanOf(syntax));
  }

  private build(syntax: SyntaxNode, span: Span): Expr {
    const [first, second, third] = childrenOf(syntax);
    const operands = operandsOf(syntax);
    switch (syntax.name) {
      case 'Number':
        return literal(numberFrom(this.source.plain(syntax), span), span);
      case 'String':
        return literal(textFrom(this.source.typed(syntax)), span);
      case 'Name':
        return named(this.name(syntax), span);
      case 'Brackets':
        return this.read(first);
      case 'List':
        return node(
          { kind: 'list', ...(this.source.plain(syntax).startsWith('{') && { hasBraces: true }) },
          this.terms(operands),
          span,
        );
      case 'Prefix':
        return prefixed(this.operator(first), this.read(second), span);
      case 'Arithmetic':
        return arithmetic(
          this.read(first),
          this.operator<Arithmetic>(second),
          this.read(third),
          span,
        );
      case 'Logic':
        return node(
          { kind: 'logic', operator: this.operator(second) },
          this.all([first, third]),
          span,
        );
      case 'Comparison':
        return this.comparison(operands, span);
      case 'Conditional':
      case 'Ternary': {
        const [test] = operands.splice(syntax.name === 'Ternary' ? 0 : 1, 1);
        const kind = operands.length > 1 ? 'choice' : 'when';
        return node({ kind }, [this.condition(test), ...this.all(operands)], span);
      }
      case 'Rising':
      case 'Falling': {
        const [from, to] = this.all(operands);
        return rangeOf(from, to, syntax.name === 'Rising' ? 1 : -1, span);
      }
      case 'Index':
        return node({ kind: 'index' }, this.all(operands), span);
      case 'Slice':
        return this.slice(operands, span);
      case 'Call':
        this.refuseKeywords(first, operands.slice(1));
        return this.call(first, this.terms(operands.slice(1)), span);
      case 'Member':
        return this.member(syntax, undefined, span);
      default:
        return this.within(operands.slice(1), this.read(first), span);
    }
  }

  private all(nodes: SyntaxNode[]): Expr[] {
    return nodes.map((each) => this.read(each));
  }

  private operator<T extends string>(syntax: SyntaxNode): T {
    const text = this.source.plain(syntax).replace(/[ #]+/, ' ');
    return (SPELLINGS[text] ?? text) as T;
  }

  private comparison(children: SyntaxNode[], span: Span): Expr {
    const relations = children.filter(({ name }) => name === 'Relation');
    const equals = relations.find((each) => this.source.plain(each) === '=');
    if (equals && !this.isInCondition)
      throw new Fault('syntax.compare', {}, this.source.spanOf(equals));
    const operators = relations.map((each) => this.operator<Comparison>(each));
    const parts = this.all(children.filter((each) => !relations.includes(each)));
    return node({ kind: 'comparison', operators }, parts, span);
  }

  /** Of Python's keyword arguments, only `default=` is read. */
  private refuseKeywords(callee: SyntaxNode, terms: SyntaxNode[]): void {
    for (const term of terms.filter(({ name }) => name === 'Comparison')) {
      const [key, equals] = childrenOf(term);
      const name = this.source.plain(key);
      if (key.name !== 'Name' || this.source.plain(equals) !== '=' || name === 'default') continue;
      const owner = this.source.plain(callee);
      const isByLength = /^key *= *len$/.test(this.source.plain(term));
      const span = this.source.spanOf(term);
      if (isByLength && ['min', 'max'].includes(owner))
        throw new Fault(
          'call.byLength',
          { name: owner, sign: owner === 'max' ? '>=' : '<=' },
          span,
        );
      if (owner === 'sorted' && ['key', 'reverse'].includes(name))
        throw new Fault('call.sorted', { name }, span);
      if (!this.isInCondition) throw new Fault('call.keyword', { name: quote(name) }, span);
    }
  }

  private terms(nodes: SyntaxNode[]): Expr[] {
    const terms: Expr[] = [];
    for (const syntax of nodes) {
      const [key, equals, value] = childrenOf(syntax);
      const isDefault =
        value && this.source.plain(key) === 'default' && this.source.plain(equals) === '=';
      const term = isDefault
        ? called('default', [this.read(value)], this.source.spanOf(syntax))
        : this.read(syntax);
      const longer = terms.length > 0 && continued(terms[terms.length - 1], term);
      if (longer) terms[terms.length - 1] = longer;
      else terms.push(term);
    }
    return terms;
  }

  private clause(syntax: SyntaxNode, body: Expr, span: Span): Expr {
    const children = operandsOf(syntax);
    if (syntax.name === 'If')
      return node({ kind: 'when' }, [this.condition(children[0]), body], span);
    if (syntax.name === 'Between')
      return node(
        { kind: 'for', names: [this.name(children[2])] },
        [this.between(syntax), body],
        span,
      );

    const given = this.read(children[children.length - 1]);
    const isOne = syntax.name === 'Let' && given.kind !== 'range';
    const source = isOne ? node({ kind: 'list' }, [given], given) : given;
    const names = this.all(children.slice(0, -1))
      .flatMap((each) => (each.kind === 'list' && children.length === 2 ? each.parts : each))
      .map((each) => {
        if (each.kind !== 'name') throw new Fault('loop.name', {}, each);
        return each.name;
      });
    if (names.length === 0) throw new Fault('loop.name', {}, this.source.spanOf(syntax));
    return node({ kind: 'for', names }, [source, body], span);
  }

  /** `i <= k < j` is `i..j-1`. */
  private between(syntax: SyntaxNode): Expr {
    const [first, before, , after, last] = operandsOf(syntax);
    const [span, signs] = [
      this.source.spanOf(syntax),
      [before, after].map((each) => this.operator(each)),
    ];
    const direction = signs[0].startsWith('<') ? 1 : -1;
    if (!signs.every((sign) => sign.startsWith(direction > 0 ? '<' : '>')))
      throw new Fault('loop.bounds', {}, span);
    const [inward, outward] = signs.map((sign) => (sign.endsWith('=') ? 0 : direction));
    return rangeOf(
      shifted(this.read(first), inward),
      shifted(this.read(last), -outward),
      direction,
      span,
    );
  }

  private slice([sliced, ...bounds]: SyntaxNode[], span: Span): Expr {
    const list = this.read(sliced);
    const [start, end, stride] = bounds.map((bound) => this.all(childrenOf(bound)).at(0));
    if (!stride)
      return node({ kind: 'slice' }, [list, start ?? literal(0), ...(end ? [end] : [])], span);
    if (start || end || stride.kind !== 'literal' || stride.value !== -1)
      throw new Fault('slice.stride', {}, span);
    return called('reversed', [list], span);
  }

  private call(callee: SyntaxNode, terms: Expr[], span: Span): Expr {
    if (callee.name === 'Name') return called(this.name(callee), terms, span);
    if (callee.name === 'Member') return this.member(callee, terms, span);
    throw new Fault('syntax.operator', { text: '(' }, span);
  }

  /** `terms` are those in brackets after it, if it has any. */
  private member(syntax: SyntaxNode, terms: Expr[] | undefined, span: Span): Expr {
    const [owner, last] = childrenOf(syntax);
    const name = this.name(last);
    if (LIBRARIES.includes(this.source.plain(owner)))
      return terms ? called(name, terms, span) : named(name, span);
    if (LENGTHS.includes(name) && !terms?.length) return called('len', [this.read(owner)], span);
    if (name === 'charAt' && terms?.length === 1)
      return node({ kind: 'index' }, [this.read(owner), ...terms], span);
    if (name === 'substring' && terms && [1, 2].includes(terms.length))
      return node({ kind: 'slice' }, [this.read(owner), ...terms], span);
    if (!terms && FIELDS.some((field) => field === name))
      return called(`.${name}`, [this.read(owner)], span);
    if (name === 'bit_count' && !terms?.length) return called('popcount', [this.read(owner)], span);
    if (name === 'count' && this.source.plain(owner).startsWith('bin('))
      throw new Fault('bits.count', {}, span);
    if (name === 'count' && terms?.length === 1)
      return this.count(this.read(owner), terms[0], span);
    const key = Object.keys(FOREIGN).find((each) => FOREIGN[each].test(name));
    throw new Fault(key ?? 'member', { name: quote(name) }, span);
  }

  /**
   * In a text, Python also counts longer pieces, and a loop through its letters does not.
   * What a name holds is not known yet, so only one letter in quotes is sure to mean the loop.
   */
  private count(list: Expr, item: Expr, span: Span): Expr {
    const taken = new Set(this.source.code.match(/[\p{L}\d_]+/gu));
    let name = 'x';
    while (taken.has(name)) name += 'x';
    const isCopy = compared(named(name), '==', item);
    const term = node({ kind: 'when' }, [isCopy, literal(1)], span);
    const loop = node({ kind: 'for', names: [name] }, [list, term], span);
    const sum = node({ kind: 'fold', name: 'sum' }, [loop], span);
    if (item.kind === 'literal' && typeof item.value === 'string' && [...item.value].length === 1)
      return sum;
    throw new Fault('count', { sum: printed(sum) }, span);
  }
}

function prefixed(operator: Prefix, operand: Expr, span: Span): Expr {
  const value = operand.kind === 'literal' ? operand.value : undefined;
  if (operator === '-' && typeof value === 'bigint') return literal(-value, span);
  if (operator === '-' && typeof value === 'number') return literal(0 - value, span);
  return node({ kind: 'prefix', operator }, [operand], span);
}

/** In `dp[i][j] for i in a, j in b`, what follows the comma is one more loop, as on a `for` line. */
function continued(loop: Expr, next: Expr): Expr | undefined {
  const [term, test] = [innermost(loop), innermost(next)];
  if (loop.kind !== 'for' || test.kind !== 'comparison' || String(test.operators) !== 'in')
    return undefined;
  const [item, source] = test.parts;
  if (item.kind !== 'name' || !namesIn(loop).includes(item.name)) return undefined;
  const inner = node(
    { kind: 'for', names: [item.name] },
    [source, withInnermost(next, term)],
    next,
  );
  return { ...withInnermost(loop, inner), to: next.to };
}
