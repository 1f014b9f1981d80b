import { operand, shorten } from '../../i18n/numbers';
import { NONE } from './flow';
import type { Site } from './recording';
import type { Replay } from './replay';
import { valueOf } from './values';

const OPERATORS: Record<string, string> = {
  Add: '+', Sub: '-', Mult: '*', MatMult: '@', Div: '/', FloorDiv: '//', Mod: '%', Pow: '**',
  LShift: '<<', RShift: '>>', BitOr: '|', BitAnd: '&', BitXor: '^',
}; // prettier-ignore
const VALUES: Site['kind'][] = ['read', 'get', 'use', 'result'];
const LONGEST = 24;
/** Such code would only repeat its value, in another spelling. */
const LITERAL = /^(-?\d+|"[^"]*"|'[^']*')$/;

/** The code that gave an event its value, with the values that it had. */
export function formulaOf(replay: Replay, taker: number): string {
  if (taker === NONE) return '';
  const { recording, heap, flow } = replay;
  const { formula, formula_start: start, operator } = recording.site(taker);
  if (!operator && LITERAL.test(formula)) return '';
  // Inside a comprehension a site has many values, so its code says more.
  const loops = /\b(for|lambda)\b/.test(formula);

  const filled: { from: number; to: number; text: string }[] = [];
  let old = '';
  for (const part of loops && !operator ? [] : flow.parts(taker)) {
    const site = recording.site(part);
    if (!VALUES.includes(site.kind)) continue;
    if (heap.kindOf(recording.value(part)) && site.start >= start) continue;
    const value = valueOf(replay, recording.value(part), part);
    const isShort = typeof value !== 'string' && String(value).length <= LONGEST;
    const text = isShort ? operand(value) : shorten(value, LONGEST);
    const [from, to] = [site.start - start, site.start - start + site.text.length];
    // Parts come latest first, so `f(x)[0]` is met before the `f(x)` inside it.
    if (from < 0) old ||= text;
    else if (!loops && !filled.some((other) => from < other.to && to > other.from))
      filled.push({ from, to, text });
  }

  let code = formula;
  for (const { from, to, text } of filled.sort((a, b) => b.from - a.from)) {
    code = code.slice(0, from) + text + code.slice(to);
  }
  code = code.replace(/\s*(#.*)?\n\s*/g, ' ');
  const needsBrackets = operator !== 'Add' || / if /.test(code);
  if (operator && !old) return '';
  if (operator)
    code = `${old} ${OPERATORS[operator]} ${needsBrackets && code.includes(' ') ? `(${code})` : code}`;
  // A negative number needs its brackets only after an operator, or before a power.
  return code.replace(/(?<=^|\(|, )\((−[\d.]+)\)(?! ?\*\*)/g, '$1');
}
