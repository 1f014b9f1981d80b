// Writes an expression as code. A loop inside it becomes statements before it.
import type { Signs } from '../analyse/signs';
import { either, INDEX, isText, itemOf, type Type } from '../analyse/type';
import type { Typing } from '../analyse/typing';
import {
  type Expr,
  type ExprOf,
  isClause,
  namesIn,
  onlyItem,
  shifted,
  smallNumber,
} from '../expression';
import { Fault } from '../fault';
import { printed } from '../print/text';
import { SEARCHES } from '../run/built-ins';
import { atom, type Code, Grip, infix, widest } from './code';
import { folded, type Terms } from './folds';
import { Operators } from './operators';
import type { Pad } from './pad';

/** One branch of an `if`. Without a test it is the last. */
export interface Arm {
  test?: () => Code;
  write(): void;
}

export class Writer implements Terms {
  readonly operators: Operators;

  constructor(
    readonly pad: Pad,
    readonly typing: Typing,
    private readonly signs: Signs,
    /** Each kind of program reads a cell in its own way. */
    private readonly cell: (cell: ExprOf<'cell'>) => Code,
  ) {
    this.operators = new Operators(pad);
  }

  /** `isIndex` says that the value is small. */
  value(expr: Expr, isIndex: boolean = false): Code {
    const { pad } = this;
    if (!expr.alias) return this.writtenOut(expr, isIndex);
    // A named value is worked out where it is first needed. No writer's name has a space in it.
    const key = `${expr.alias} = ${printed(expr)}`;
    if (!pad.scope.has(key)) pad.scope.set(key, this.kept(expr, expr.alias));
    return pad.scope.get(key) as Code;
  }

  /** The value in a variable of this name. A loop gathers its result straight into it. */
  kept(expr: Expr, name: string): Code {
    const { pad } = this;
    const code = this.writtenOut(expr, false, name);
    if (['fold', 'list'].includes(expr.kind) && /^\w+$/.test(code.text)) return code;
    const variable = atom(pad.fresh(name), code.type);
    pad.declare(variable, code, false);
    return variable;
  }

  private writtenOut(expr: Expr, isIndex: boolean, name?: string): Code {
    const { pad, operators } = this;
    const [first, second] = expr.parts;
    switch (expr.kind) {
      case 'literal':
        return operators.literal(
          expr.value,
          typeof expr.value === 'string' ? this.typing.of(expr) : undefined,
        );
      case 'name':
        return pad.scope.get(expr.name) as Code;
      case 'cell':
        return this.cell(expr);
      case 'prefix':
        return expr.operator === 'not'
          ? operators.not(this.test(first))
          : operators.signed(expr.operator, this.value(first, isIndex));
      case 'arithmetic':
        return this.arithmetic(expr, isIndex);
      case 'comparison':
        return this.comparison(expr);
      case 'logic':
        return this.logic(expr);
      case 'choice':
        return this.choice(() => this.test(first), expr.parts.slice(1), this.typing.of(expr));
      case 'index': {
        const list = operators.sequence(this.value(first));
        return pad.apply('item', [list, this.index(second)], itemOf(list.type));
      }
      case 'slice':
        return this.slice(expr);
      case 'call':
        return this.call(expr);
      case 'fold':
        return folded(this, expr, name);
      default:
        return this.list(expr, this.typing.of(expr), name);
    }
  }

  valueAs(expr: Expr, type: Type): Code {
    if (expr.kind === 'list' && type.kind === 'list') return this.list(expr, type);
    if (expr.kind === 'literal' && type.kind === 'text') return this.operators.literal(expr.value);
    return this.operators.as(this.value(expr), type);
  }

  index(expr: Expr, type: Type = INDEX): Code {
    return this.operators.as(this.operators.number(this.value(expr, type === INDEX)), type);
  }

  /** Where only its truth matters. */
  test(expr: Expr): Code {
    if (expr.kind !== 'logic') return this.operators.truth(this.value(expr));
    return this.lazily(this.test(expr.parts[0]), expr.operator, () => this.test(expr.parts[1]));
  }

  /** An `if` with its `else`s. A test that needs statements of its own goes inside the `else` before it. */
  arms([first, ...rest]: Arm[]): void {
    const { pad } = this;
    if (!first?.test) return first?.write();
    const branches: { test?: string; body: string[] }[] = [
      { test: first.test().text, body: pad.block(first.write) },
    ];
    for (const [at, { test, write }] of rest.entries()) {
      const { lines, result } = pad.within(() => test?.());
      if (lines.length > 0) branches.push({ body: pad.block(() => this.arms(rest.slice(at))) });
      else branches.push({ test: result?.text, body: pad.block(write) });
      if (lines.length > 0) break;
    }
    pad.add(...pad.dialect.branches(branches));
  }

  /** Writes the loops and conditions of some terms, with `write` for each term inside them. */
  terms(terms: Expr[], write: (term: Expr) => void): void {
    for (const term of terms) {
      const inner = (): void => this.terms(term.parts.slice(1), write);
      if (term.kind === 'when') this.arms([{ test: () => this.test(term.parts[0]), write: inner }]);
      else if (term.kind === 'for') this.loop(term, inner);
      else write(term);
    }
  }

  private loop(loop: ExprOf<'for'>, inner: () => void): void {
    const { pad, operators } = this;
    const { names, parts } = loop;
    const [[source, body], only, outer] = [parts, onlyItem(loop), pad.scope];
    const give = (name: string, code: Code): void => {
      // Compilers warn of a variable that nothing uses.
      if (namesIn(body).includes(name)) pad.declare(pad.bind(name, code.type), code, false);
    };
    if (only) {
      pad.scope = new Map(outer);
      if (namesIn(body).includes(names[0])) pad.scope.set(names[0], this.kept(only, names[0]));
      inner();
      pad.scope = outer;
    } else if (source.kind === 'range') this.count(source, names[0], inner);
    else {
      const list = this.value(source);
      pad.add(
        ...pad.block(() =>
          operators.through(list, pad.fresh(names.length > 1 ? 'row' : names[0]), (item) => {
            if (names.length === 1) pad.scope.set(names[0], item);
            else
              for (const [at, name] of names.entries())
                give(name, pad.apply('item', [item, operators.literal(at)], itemOf(item.type)));
            inner();
          }),
        ),
      );
    }
  }

  count({ parts, direction }: ExprOf<'range'>, name: string, inner: (counter: Code) => void): void {
    const { pad } = this;
    const type = this.typing.index;
    const [first, last, stride] = parts.map((part) => this.index(part, type));
    // If the last number needs statements, they have been written once, and that is enough.
    const { lines, result } = pad.within(() => this.index(shifted(parts[1], direction), type));
    const end =
      lines.length > 0
        ? this.operators.arithmetic(
            last,
            direction > 0 ? '+' : '-',
            this.operators.literal(1),
            true,
          )
        : result;
    const body = pad.within(() => {
      const counter = pad.bind(name, type, true);
      inner(counter);
      return { name: counter.text, type };
    });
    pad.add(...pad.dialect.count(body.result, { first, last, end, stride, direction }, body.lines));
  }

  private arithmetic({ operator, parts }: ExprOf<'arithmetic'>, isIndex: boolean): Code {
    const { pad, operators } = this;
    const [left, right] = parts;
    // `10**9` is not worth a function for powers.
    const [base = 0, exponent = 0] = parts.map(smallNumber);
    if (operator === '**' && pad.template('**') && base === 10 && exponent > 0 && exponent < 16)
      return operators.literal(base ** exponent);
    // Two residues multiplied are too large for a JavaScript number.
    if (
      operator === '%' &&
      left.kind === 'arithmetic' &&
      left.operator === '*' &&
      pad.template('product%')
    ) {
      const operands = [...left.parts, right].map((part) => operators.number(this.value(part)));
      return operators.arithmetic(
        pad.apply('product%', operands, operands[0].type),
        '%',
        operands[2],
      );
    }
    if (operator === '%' && parts.every((part) => this.signs.isNatural(part))) {
      const [a, b] = parts.map((part) => operators.number(this.value(part)));
      return infix(a, '%', b, Grip.product, either(a.type, b.type));
    }
    const staysSmall = isIndex && ['+', '-', '*', '<<', '|', '^'].includes(operator);
    return operators.arithmetic(
      this.value(left, staysSmall),
      operator,
      this.value(right, staysSmall),
      staysSmall,
    );
  }

  private comparison({ operators: signs, parts }: ExprOf<'comparison'>): Code {
    const link = (at: number): Code =>
      this.operators.compared(this.value(parts[at]), signs[at], this.value(parts[at + 1]));
    return signs
      .slice(1)
      .reduce((before, _, at) => this.lazily(before, 'and', () => link(at + 1)), link(0));
  }

  /** `a and b` or `a or b`, where any statements that `b` needs run only if it is asked for. */
  private lazily(a: Code, operator: 'and' | 'or', b: () => Code): Code {
    const { pad, operators } = this;
    const { lines, result } = pad.within(b);
    if (lines.length === 0) return operators.logic(a, operator, result);
    const kept = atom(pad.fresh('holds'), a.type);
    pad.declare(kept, a, true);
    this.arms([
      {
        test: () => (operator === 'and' ? kept : operators.not(kept)),
        write: () => pad.say(`${kept.text} = ${b().text}`),
      },
    ]);
    return kept;
  }

  private logic(expr: ExprOf<'logic'>): Code {
    const [[first, second], type] = [expr.parts, this.typing.of(expr)];
    if (!this.pad.dialect.isTyped)
      return this.lazily(this.value(first), expr.operator, () => this.value(second));
    if (type.kind === 'truth') return this.test(expr);
    return this.choice(
      () => this.test(first),
      expr.operator === 'or' ? [first, second] : [second, first],
      type,
    );
  }

  private choice(test: () => Code, options: Expr[], type: Type): Code {
    const { pad } = this;
    const [then, otherwise] = options.map((option) => pad.within(() => this.valueAs(option, type)));
    if (then.lines.length + otherwise.lines.length === 0) {
      return {
        text: pad.dialect.choice(test(), then.result, otherwise.result),
        grip: Grip.choice,
        type: widest(type, then.result, otherwise.result),
      };
    }
    const chosen = atom(pad.fresh('chosen'), type);
    pad.declare(chosen, undefined, true);
    this.arms(
      options.map((option, at) => ({
        test: at === 0 ? test : undefined,
        write: () => pad.say(`${chosen.text} = ${this.valueAs(option, type).text}`),
      })),
    );
    return chosen;
  }

  private slice({ parts: [first, ...ends] }: Expr): Code {
    const { pad } = this;
    const list = this.operators.sequence(this.value(first));
    const operands = [list, ...ends.map((end) => this.index(end))];
    if (ends.length < 2 && pad.template('rest')) return pad.apply('rest', operands, list.type);
    return pad.apply(
      'slice',
      ends.length < 2 ? [...operands, pad.apply('len', [list], INDEX)] : operands,
      list.type,
    );
  }

  private call(expr: ExprOf<'call'>): Code {
    const { pad, operators } = this;
    const [{ name }, type, given] = [expr, this.typing.of(expr), this.value(expr.parts[0])];
    if (name === 'int')
      return given.type.kind === 'number'
        ? given
        : pad.apply(name, [given], given.type.kind === 'text' ? type : INDEX);
    if (name === 'ord') return pad.apply(name, [given], type);
    if (name === 'abs')
      return pad.apply(name, [operators.number(given)], operators.number(given).type);
    if (name in SEARCHES) return this.search(name, given, this.value(expr.parts[1]));
    if (['isqrt', 'popcount', 'members'].includes(name))
      return pad.apply(name, [operators.number(given)], type);
    const needsLetters = name === 'sorted' && isText(given.type) && pad.dialect.hasWidths;
    const list = needsLetters
      ? operators.gathered(type, (add) => operators.through(given, pad.fresh('letter'), add))
      : operators.sequence(given);
    return pad.apply(
      name,
      [list],
      name === 'reversed' || (name === 'sorted' && !isText(list.type)) ? list.type : type,
    );
  }

  /** Only Python compares rows and texts with `<`. */
  private search(name: string, list: Code, item: Code): Code {
    const isPlain = itemOf(list.type).kind === 'number' && item.type.kind === 'number';
    if (this.pad.dialect.isTyped && !isPlain) throw new Fault('code.search');
    return this.pad.apply(name, [list, item], INDEX);
  }

  private list(expr: Expr, type: Type, name?: string): Code {
    const item = itemOf(type);
    if (expr.kind === 'range')
      return this.operators.gathered(type, (add) => this.count(expr, 'k', add));
    if (!expr.parts.some(isClause))
      return this.pad.apply(
        expr.parts.length === 0 && this.pad.template('empty') ? 'empty' : 'list',
        expr.parts.map((part) => this.valueAs(part, item)),
        type,
      );
    return this.operators.gathered(
      type,
      (add) => this.terms(expr.parts, (term) => add(this.valueAs(term, item))),
      name,
    );
  }
}
