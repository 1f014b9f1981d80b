import { quote, Refusal } from './refusal';

const GROUPED = /^[+-]?\d{1,3}([,.'’_\s]\d{3})+$/;
const DECIMAL = /^[+-]?\d*\.\d+$/;
const WHOLE = /^([+-]?\d+)(\.0+)?$/;
/** 1e9 is exact. A spreadsheet's 1.23E+09 has been rounded, so it is not accepted. */
const POWER = /^([+-]?\d+)e\+?(\d\d?)$/i;

/** One whole number of any size. 1.0 and +5 are fine; 1.000 could be a thousand. */
export function readWholeNumber(word: string): bigint {
  const text = quote(word);
  const fraction = DECIMAL.test(word) && !WHOLE.test(word);
  if (fraction) throw new Refusal('input.notWhole', { text });
  if (GROUPED.test(word)) throw new Refusal('input.thousands', { text });
  const [, mantissa, power] = POWER.exec(word) ?? [];
  if (power) return BigInt(mantissa) * 10n ** BigInt(power);
  const digits = WHOLE.exec(word)?.[1];
  if (digits === undefined) throw new Refusal('input.notNumber', { text });
  return BigInt(digits);
}
