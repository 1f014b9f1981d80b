// Writes `min`, `max`, `sum`, `any` and `all`. Loops among their terms gather a result in a variable.
import { itemOf, mayBeInfinite, TRUTH, type Type } from '../analyse/type';
import type { Typing } from '../analyse/typing';
import { type Expr, type ExprOf, isClause, wholeList } from '../expression';
import { FOLDING } from '../run/built-ins';
import { atom, type Code, Grip, widest } from './code';
import type { Operators } from './operators';
import type { Pad } from './pad';

/** What writes the terms themselves. */
export interface Terms {
  pad: Pad;
  typing: Typing;
  operators: Operators;
  value(expr: Expr): Code;
  valueAs(expr: Expr, type: Type): Code;
  test(expr: Expr): Code;
  terms(terms: Expr[], write: (term: Expr) => void): void;
  count(range: ExprOf<'range'>, name: string, inner: (counter: Code) => void): void;
}

const RESULTS = { min: 'best', max: 'best', sum: 'total', any: 'found', all: 'holds' };

export function folded(
  writer: Terms,
  expr: ExprOf<'fold'>,
  variable: string = RESULTS[expr.name],
): Code {
  const { pad, operators } = writer;
  const [{ name }, type, whole] = [expr, writer.typing.of(expr), wholeList(expr)];
  const isTest = type.kind === 'truth';
  const fitted = (code: Code): Code => (isTest ? operators.truth(code) : operators.as(code, type));
  const termOf = (term: Expr): Code => (isTest ? writer.test(term) : writer.valueAs(term, type));
  const merged = (codes: Code[]): Code => mergedAll(writer, name, codes, type);

  const list = whole && ['list', 'text'].includes(writer.typing.of(whole).kind) ? whole : undefined;
  const items = list && list.kind !== 'range' ? writer.value(list) : undefined;
  // Where a number stands for infinity, each addition must check for it.
  const addsPlainly = !(mayBeInfinite(type) && pad.template('+.infinite'));
  if (items && name === 'sum' && itemOf(items.type).kind === 'number' && addsPlainly)
    return pad.apply('total', [items], type);
  // A list that may be empty has a type that may be infinite.
  if (items && type.kind === 'number' && !type.infinite && pad.template(`${name} of`))
    return pad.apply(`${name} of`, [items], type);
  const plain = list ? [] : expr.parts.filter((term) => !isClause(term));
  const start =
    plain.length > 0 ? merged(plain.map(termOf)) : operators.literal(FOLDING[name].none as number);
  if (plain.length === expr.parts.length)
    return isTest && !pad.dialect.isTyped ? pad.apply('truth', [start], TRUTH) : start;

  const result = atom(pad.fresh(variable), type);
  pad.declare(result, start, true);
  function take(code: Code): void {
    const next = merged([result, code]);
    if (isTest)
      return pad.say(
        `${result.text} = ${pad.dialect.isTyped || code.type.kind === 'truth' ? next.text : pad.apply('truth', [next], TRUTH).text}`,
      );
    pad.say(
      next.text.startsWith(`${result.text} + `)
        ? `${result.text} += ${code.text}`
        : `${result.text} = ${next.text}`,
    );
  }
  if (items)
    pad.add(
      ...pad.block(() => operators.through(items, pad.fresh('x'), (item) => take(fitted(item)))),
    );
  else if (list?.kind === 'range') writer.count(list, 'k', (counter) => take(fitted(counter)));
  else writer.terms(expr.parts.filter(isClause), (term) => take(termOf(term)));
  return result;
}

function mergedAll(writer: Terms, name: ExprOf<'fold'>['name'], codes: Code[], type: Type): Code {
  const { pad, operators } = writer;
  if (codes.length > 1 && type.kind === 'number' && pad.template(name)?.includes('$*'))
    return pad.apply(name, codes, type);
  return codes.reduce((a, b) => {
    if (name === 'sum') return operators.arithmetic(a, '+', b);
    if (name === 'any' || name === 'all')
      return operators.logic(a, name === 'any' ? 'or' : 'and', b);
    if (type.kind === 'number') return pad.apply(name, [a, b], widest(type, a, b));
    return {
      text: pad.dialect.choice(operators.compared(b, name === 'min' ? '<' : '>', a), b, a),
      grip: Grip.choice,
      type,
    };
  });
}
