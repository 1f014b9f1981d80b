// The values that expressions have. They behave as Python's do.
import { exact, shorten } from '../../i18n/numbers';
import type { Value } from '../../values/value';
import { Fault, pastLimit } from '../fault';
import { LIMITS } from '../limits';

/** A `number` if that holds it exactly, or if it is ±Infinity. Otherwise a `bigint`. */
export type Whole = number | bigint;
export type Datum = Value | Datum[];
export type Sequence = string | Datum[];

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const UNSAFE = -SAFE;
const [MODEST, NEGATIVE_MODEST] = [2n ** 256n, -(2n ** 256n)];
const TOO_LARGE = 10n ** BigInt(LIMITS.digits);

export function whole(value: bigint): Whole {
  if (value <= SAFE && value >= UNSAFE) return Number(value);
  if (value < MODEST && value > NEGATIVE_MODEST) return value;
  if (value >= TOO_LARGE || -value >= TOO_LARGE) throw pastLimit('digits');
  return value;
}

export function isSequence(datum: Datum): datum is Sequence {
  return typeof datum === 'string' || Array.isArray(datum);
}

export function isTrue(datum: Datum): boolean {
  return Array.isArray(datum) ? datum.length > 0 : Boolean(datum);
}

/** True and false count as 1 and 0. */
export function numberIn(datum: Datum): Whole {
  if (isSequence(datum)) throw new Fault('type.number', { value: shown(datum) });
  return typeof datum === 'boolean' ? Number(datum) : datum;
}

/** A number that can be an index, or an end of a range. */
export function countIn(datum: Datum): number {
  const value = typeof datum === 'boolean' ? Number(datum) : datum;
  if (Number.isInteger(value)) return value as number;
  const key = typeof value === 'string' ? 'type.textIndex' : 'type.index';
  throw new Fault(typeof value === 'bigint' ? 'type.hugeIndex' : key, {
    value: shown(datum),
  });
}

export function sequenceIn(datum: Datum): Sequence {
  if (!isSequence(datum)) throw new Fault('type.list', { value: shown(datum) });
  return datum;
}

/** Splitting a text for each use would be slow, so the latest few are kept. */
const letters = new Map<string, string[]>();
const KEPT_TEXTS = 64;

/** An emoji is one letter, as in Python, although JavaScript counts it as two. */
export function itemsIn(datum: Datum): Datum[] {
  const sequence = sequenceIn(datum);
  if (Array.isArray(sequence)) return sequence;
  const known = letters.get(sequence);
  if (known) return known;
  if (letters.size === KEPT_TEXTS) letters.clear();
  const split = [...sequence];
  letters.set(sequence, split);
  return split;
}

const sizes = new WeakMap<Datum[], number>();

/** About how much work it is to copy or compare. */
export function sizeOf(datum: Datum): number {
  if (typeof datum === 'number') return 0;
  if (typeof datum === 'string') return datum.length;
  if (typeof datum === 'bigint')
    return datum < MODEST && datum > NEGATIVE_MODEST ? 2 : datum.toString(16).length;
  if (!Array.isArray(datum)) return 0;
  const size =
    sizes.get(datum) ?? datum.reduce<number>((sum, item) => sum + (sizeOf(item) || 1), 0);
  if (datum.length > 8 || size > datum.length) sizes.set(datum, size);
  return size;
}

export function withinLimit<T extends Sequence>(sequence: T): T {
  if (sizeOf(sequence) > LIMITS.items) throw pastLimit('items');
  return sequence;
}

/** As it would be typed. */
export function spelled(datum: Datum): string {
  if (Array.isArray(datum)) return `[${datum.map(spelled).join(', ')}]`;
  if (typeof datum === 'string') return JSON.stringify(datum).replace(/[“”＂]/g, '\\$&');
  return String(datum).replace('Infinity', 'inf');
}

/** For a message or a card, where there is room for about `width` characters. */
export function shown(datum: Datum, width: number = 24): string {
  if (Array.isArray(datum))
    return shorten(
      `[${datum
        .slice(0, width)
        .map((item) => shown(item, width))
        .join(', ')}]`,
      width,
    );
  return shorten(typeof datum === 'string' ? `"${datum.slice(0, 4 * width)}"` : datum, width);
}

/** A cell's value, or the answer, in full. */
export function inFull(datum: Datum): string {
  return isSequence(datum) ? spelled(datum) : exact(datum);
}
