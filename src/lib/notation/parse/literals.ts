// What a number or a quoted text stands for.
import { quote } from '../../input/refusal';
import { Fault, pastLimit, type Span } from '../fault';
import { LIMITS } from '../limits';
import { type Whole, whole } from '../run/datum';

/** `1e9` and `2.0` are whole numbers too. */
export function numberFrom(typed: string, span: Span): Whole {
  const text = typed.replaceAll('_', '');
  if (/^0[bx]/.test(text)) return whole(BigInt(text));
  // It would be part of 1,000, which a list reads as two numbers.
  if (/^0\d/.test(text)) throw new Fault('number.zero', { text: quote(typed) }, span);

  const [digits, exponent = '0'] = text.split(/e/i);
  const [units, decimals = ''] = digits.split('.');
  if (units.length + Number(exponent) > LIMITS.digits) throw pastLimit('digits', span);
  const scaled = BigInt(units + decimals) * 10n ** BigInt(exponent);
  const divisor = 10n ** BigInt(decimals.length);
  if (scaled % divisor !== 0n) throw new Fault('number.decimal', { text: quote(typed) }, span);
  return whole(scaled / divisor);
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t' };

export function textFrom(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/\\([nt\\"“”＂'‘’＇])/g, (_, sign: string) => ESCAPES[sign] ?? sign);
}
