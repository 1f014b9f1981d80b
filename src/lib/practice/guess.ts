import { plainCharacters } from '../input/characters';
import { wholeNumber } from '../input/field';
import { quote, Refusal } from '../input/refusal';
import type { Value } from '../values/value';

const INFINITY =
  /^([+-]?)\s*(∞|♾\ufe0f?|(math\.)?inf(inity)?|float\(['"]inf['"]\)|[无無][穷窮限]大?|impossible|不可能)$/i;
const YES = /^(true|t|yes|y|1|是|真|能)$/i;
const NO = /^(false|f|no|n|0|否|假|不能)$/i;

/** A value as typed, of the same kind as `like`. Throws a Refusal if it is not one. */
export function readGuess(typed: string, like: Value): Value {
  if (typeof like === 'string') return typed.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
  const text = plainCharacters(typed);
  if (typeof like === 'boolean') {
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    throw new Refusal('guess.notBoolean', { text: quote(text) });
  }
  const sign = INFINITY.exec(text)?.[1];
  if (sign !== undefined) return sign === '-' ? -Infinity : Infinity;
  return wholeNumber().read(text, 'typed');
}
