// Operators and conversions on pieces of a program, so that each does what the notation's does.
import {
  either,
  INDEX,
  isNumber,
  isText,
  isWide,
  itemOf,
  mayBeInfinite,
  resultOf,
  TEXT,
  TRUTH,
  type Type,
  typeOfValue,
  WIDE,
  Width,
} from '../analyse/type';
import type { Value } from '../../values/value';
import type { Arithmetic, Comparison } from '../expression';
import { Fault } from '../fault';
import { atom, type Code, Grip, gripped, infix } from './code';
import type { Pad } from './pad';

const GRIPS: Partial<Record<Arithmetic, number>> = {
  '+': Grip.sum,
  '-': Grip.sum,
  '*': Grip.product,
  '//': Grip.product,
  '%': Grip.product,
};

export class Operators {
  constructor(private readonly pad: Pad) {}

  literal(value: Value, type: Type = typeOfValue(value, Width.index)): Code {
    const { words, hasWidths, largest, text } = this.pad.dialect;
    if (typeof value === 'string') return atom(text(value, type.kind === 'letter'), type);
    if (typeof value === 'boolean') return atom(words[`${value}`], type);
    const isFinite = typeof value === 'bigint' || Number.isFinite(value);
    if (hasWidths && largest && isFinite && (value > largest || value < -largest))
      throw new Fault('code.huge');
    const digits =
      String(value).replace('Infinity', words.infinity) +
      (isFinite && isWide(type) ? words.wide : '');
    return { text: digits, grip: value < 0 ? Grip.prefix : Grip.atom, type };
  }

  /** The same value, where one of another type is wanted. A narrow number needs nothing to be wide. */
  as(code: Code, type: Type): Code {
    const { pad } = this;
    const [from, to] = [code.type.kind, type.kind];
    if (!pad.dialect.isTyped || from === 'none') return code;
    if (from === 'truth' && to === 'number') return pad.apply('int', [code], INDEX);
    if (from === 'letter' && to === 'text')
      return pad.template('spell') ? pad.apply('spell', [code], TEXT) : { ...code, type };
    if (from !== to || to === 'mixed') throw new Fault('code.mixed');
    if (from === 'number')
      return isWide(code.type) && !isWide(type) && pad.dialect.hasWidths
        ? pad.apply('narrow', [code], type)
        : code;
    const isSame =
      from !== 'list' || pad.dialect.typeName(code.type) === pad.dialect.typeName(type);
    return isSame ? code : this.gathered(type, (add) => this.through(code, pad.fresh('item'), add));
  }

  /** The same, with just that type: for a collection that holds objects, and before a product. */
  exactly(given: Code, type: Type): Code {
    const code = this.as(given, type);
    if (!this.pad.dialect.hasWidths || !isWide(type) || isWide(code.type)) return code;
    return /^\d+$/.test(code.text)
      ? this.literal(Number(code.text), WIDE)
      : this.pad.apply('widen', [code], type);
  }

  number(code: Code): Code {
    return code.type.kind === 'number' ? code : this.as(code, WIDE);
  }

  /** A letter is a text of its own kind only where it is compared. */
  sequence(code: Code): Code {
    return code.type.kind === 'letter' ? this.as(code, TEXT) : code;
  }

  truth(code: Code): Code {
    const { pad } = this;
    if (!pad.dialect.isTyped || code.type.kind === 'truth') return code;
    const size = isNumber(code.type) ? code : pad.apply('len', [this.sequence(code)], INDEX);
    return this.compared(size, '!=', this.literal(0));
  }

  not(code: Code): Code {
    const { words, isTyped } = this.pad.dialect;
    const grip = isTyped ? Grip.prefix : Grip.not;
    return { text: words.not + gripped(code, isTyped ? grip : Grip.prefix), grip, type: TRUTH };
  }

  logic(a: Code, operator: 'and' | 'or', b: Code): Code {
    return infix(a, this.pad.dialect.words[operator], b, Grip[operator], either(a.type, b.type));
  }

  signed(sign: string, code: Code): Code {
    const number = this.number(code);
    return {
      text: sign + gripped(number, Grip.atom),
      grip: Grip.prefix,
      type: resultOf(INDEX, '-', number.type),
    };
  }

  /** `isIndex` says that the result is small, so that narrow numbers need not be widened. */
  arithmetic(left: Code, given: Arithmetic, right: Code, isIndex: boolean = false): Code {
    const { pad } = this;
    const operator = given === '/' ? '//' : given;
    const type = resultOf(left.type, operator, right.type);
    if (pad.dialect.isTyped && !isNumber(type))
      return this.onSequences(left, operator, right, type);

    const [a, b] = [this.number(left), this.number(right)];
    if (mayBeInfinite(type) && pad.template('+.infinite'))
      return pad.apply(
        operator === '*' ? '*.infinite' : '+.infinite',
        [a, operator === '-' ? this.signed('-', b) : b],
        type,
      );
    const isNarrow = !isWide(a.type) && !isWide(b.type);
    if (pad.template(operator)) return pad.apply(operator, [a, b], type);
    if (operator === '**')
      return {
        text: `${gripped(a, Grip.atom)} ** ${gripped(b, Grip.prefix)}`,
        grip: Grip.product,
        type,
      };
    const mustWiden = isWide(type) && !(isIndex && isNarrow) && (isNarrow || operator === '<<');
    const own = isIndex && isNarrow ? INDEX : resultOf(a.type, operator, b.type);
    const result = infix(
      mustWiden ? this.exactly(a, WIDE) : a,
      operator,
      b,
      GRIPS[operator] ?? Grip.bits,
      own,
    );
    return type.kind === 'truth' ? this.truth(result) : result;
  }

  compared(left: Code, operator: Comparison, right: Code): Code {
    const { pad } = this;
    if (operator === 'in' || operator === 'not in') return this.contained(left, operator, right);
    const isEquality = operator === '==' || operator === '!=';
    const common = either(left.type, right.type);
    const type = common.kind === 'truth' && !isEquality ? INDEX : common;
    const [a, b] = [this.as(left, type), this.as(right, type)];
    const sign =
      isEquality && pad.dialect.isTyped && !pad.dialect.hasWidths ? `${operator}=` : operator;
    if (isEquality && pad.template('equal', type)) {
      const equal = pad.apply('equal', [a, b], TRUTH);
      return operator === '==' ? equal : this.not(equal);
    }
    if (!pad.template('order', type)) return infix(a, sign, b, Grip.comparison, TRUTH);
    return infix(pad.apply('order', [a, b], INDEX), sign, this.literal(0), Grip.comparison, TRUTH);
  }

  /** Goes through a list or a text. */
  through(list: Code, name: string, write: (item: Code) => void): void {
    const { pad } = this;
    const item = atom(name, itemOf(list.type));
    const items =
      isText(list.type) && pad.template('letters')
        ? pad.apply('letters', [this.sequence(list)], list.type)
        : this.sequence(list);
    pad.add(
      ...pad.dialect.each(
        { name, type: item.type },
        items,
        pad.block(() => write(item)),
      ),
    );
  }

  /** A list of all that `fill` adds to it. */
  gathered(type: Type, fill: (add: (item: Code) => void) => void, name?: string): Code {
    const { pad } = this;
    // In Java the name is kept for the array that is made of the list.
    const own = name && pad.template('grown') !== '$0' ? `${name}List` : name;
    const list = atom(pad.fresh(own ?? 'items'), type);
    const [typeName, empty] = pad.dialect.growing(itemOf(type));
    pad.add(...pad.dialect.declare(list.text, typeName, empty, false));
    fill((item) =>
      pad.say(pad.apply('append', [list, this.exactly(item, itemOf(type))], type).text),
    );
    return pad.apply('grown', [list], type);
  }

  private contained(item: Code, operator: 'in' | 'not in', given: Code): Code {
    const { pad } = this;
    const type = isText(given.type) ? TEXT : either(given.type, { kind: 'list', item: item.type });
    const operands = [this.as(given, type), this.as(item, type.kind === 'list' ? type.item : TEXT)];
    if (pad.template(operator, type)) return pad.apply(operator, operands, TRUTH);
    return this.not(pad.apply('in', operands, TRUTH));
  }

  private onSequences(left: Code, operator: Arithmetic, right: Code, type: Type): Code {
    const [sequence, count] = isNumber(left.type) ? [right, left] : [left, right];
    const operands =
      operator === '*'
        ? [this.as(sequence, type), this.as(this.number(count), INDEX)]
        : [this.as(left, type), this.as(right, type)];
    if (operator === '+' && isText(type))
      return infix(operands[0], '+', operands[1], Grip.sum, type);
    return this.pad.apply(operator, operands, type);
  }
}
