// Random expressions that Python and the notation both read.
import fc from 'fast-check';

export const INPUTS = 'a = [3, -1, 4, 1, 5]\ng = [[1, 2], [3, 4]]\ns = "abca"\nx = 7\ny = -3';

const one = fc.constantFrom;
/** `` build`${a} + ${b}` `` is an arbitrary of such texts. */
const build = (strings, ...parts) =>
  fc.tuple(...parts).map((texts) => String.raw(strings, ...texts));

/** With `isTame`, values stay within 32 bits and each has one type, as a typed language needs. */
export function expressionsOf(isTame) {
  return fc.letrec((tie) => {
    const [number, truth, list, text] = ['number', 'truth', 'list', 'text'].map(tie);
    const deep = { depthSize: 'small', maxDepth: isTame ? 3 : 4, depthIdentifier: 'expression' };
    const small = one('0', '1', '2', '3');
    // Brackets are left out at random, so that precedence decides what the text means.
    const operand = isTame
      ? build`(${number})`
      : fc.oneof(number, build`(${number})`, build`(${truth})`);
    const large = isTame
      ? []
      : ['9007199254740991', '-9007199254740993', '12345678901234567890123', '4294967296'];
    return {
      number: fc.oneof(
        deep,
        one('0', '1', '2', '5', '-4', '17', 'x', 'y', ...large),
        build`${operand} ${one('+', '-', '*', '//', '%', '&', '|', '^')} ${operand}`,
        build`${operand} ${one('+', '-', '*')} ${operand} ${one('+', '-', '%', '//')} ${operand}`,
        build`(${operand} ${one('**', '<<', '>>')} ${small})`,
        build`${one('-', '~', '+')}${operand}`,
        build`(${number} if ${truth} else ${number})`,
        build`(${number} ${one('and', 'or')} ${number})`,
        build`${one('min', 'max')}(${number}, ${number})`,
        build`${one('min', 'max', 'sum')}(${list} + [${number}])`,
        build`sum(k * ${operand} for k in ${list} if ${truth})`,
        build`sum(u - v for u, v in g for k in range(${small}))`,
        build`max((k for k in range(${small}, ${one('0', '5')}, ${one('1', '2', '-1')})), default=${number})`,
        build`sum(i * ord(c) for i, c in enumerate(${text}))`,
        build`abs(${number})`,
        build`int(${truth})`,
        build`len(${fc.oneof(list, text)})`,
        build`a[${small}]`,
        build`g[${one('0', '1')}][${one('0', '1')}]`,
      ),
      truth: fc.oneof(
        deep,
        one('True', 'False', 'x > y'),
        build`${number} ${one('<', '<=', '==', '!=', '>', '>=')} ${number}`,
        build`${number} ${one('<', '>=')} ${number} ${one('<=', '!=')} ${number}`,
        build`${truth} ${one('and', 'or')} ${truth}`,
        build`not ${fc.oneof(truth, number)}`,
        build`${number} ${one('in', 'not in')} ${list}`,
        build`${text} ${one('in', '==', '<', '!=')} ${text}`,
        build`${list} ${one('==', '<')} ${list}`,
        build`${one('any', 'all')}(k > ${operand} for k in ${list})`,
      ),
      list: fc.oneof(
        deep,
        one('a', '[]', 'g[1]', '[x, y]'),
        build`[${number}, ${number}]`,
        build`(${list} + ${list})`,
        build`(${list} * ${small})`,
        build`${list}[${small}:${one('', '1', '4', '9')}]`,
        build`${list}[::-1]`,
        build`sorted(${list})`,
        build`[k + ${operand} for k in ${list} if k != 1]`,
      ),
      text: fc.oneof(
        deep,
        one('s', '"a"', '""', "'bc'", 's[1]'),
        build`(${text} + ${text})`,
        build`(${text} * ${small})`,
        build`${text}[${one('', '1')}:${one('', '2', '9')}]`,
        build`${text}[::-1]`,
      ),
    };
  });
}
