import { quote, Refusal } from './refusal';

const GROUPED = /^[+-]?\d{1,3}([,.'’_\s]\d{3})+$/;
const DECIMAL = /^[+-]?\d*\.\d+$/;
const WHOLE = /^([+-]?\d+)(\.0+)?$/;

/** One whole number of any size. 1.0 and +5 are fine; 1.000 could be a thousand. */
export function readWholeNumber(word: string): bigint {
  const text = quote(word);
  const fraction = DECIMAL.test(word) && !WHOLE.test(word);
  if (fraction) throw new Refusal('input.notWhole', { text });
  if (GROUPED.test(word)) throw new Refusal('input.thousands', { text });
  const digits = WHOLE.exec(word)?.[1];
  if (digits === undefined) throw new Refusal('input.notNumber', { text });
  return BigInt(digits);
}
