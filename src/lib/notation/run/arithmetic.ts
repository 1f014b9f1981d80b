// Operators on whole numbers of any size, and the two that also work on lists and texts.
import { isInfinite } from '../../values/value';
import type { Arithmetic, Prefix } from '../expression';
import { Fault, pastLimit } from '../fault';
import { LIMITS } from '../limits';
import {
  countIn,
  type Datum,
  isSequence,
  isTrue,
  numberIn,
  type Sequence,
  shown,
  sizeOf,
  type Whole,
  whole,
  withinLimit,
} from './datum';

export type Operation = (a: Datum, b: Datum) => Datum;

/** A little more than the largest number has. */
const MOST_BITS = LIMITS.digits * 3.33;

const { isSafeInteger } = Number;
const isInt32 = (datum: Datum): datum is number =>
  typeof datum === 'number' && (datum | 0) === datum;

/** The slow way, for whatever plain JavaScript numbers would get wrong. */
function exactly(
  a: Datum,
  sign: Arithmetic,
  b: Datum,
  work: (x: bigint, y: bigint) => bigint,
): Whole {
  const [x, y] = [numberIn(a), numberIn(b)];
  if (!isInfinite(x) && !isInfinite(y)) return whole(work(BigInt(x), BigInt(y)));
  // Beside infinity, only the sign of another number matters.
  const [p, q] = [x, y].map((each) => (isInfinite(each) ? Number(each) : Math.sign(Number(each))));
  const result = sign === '+' ? p + q : sign === '-' ? p - q : sign === '*' ? p * q : NaN;
  if (Number.isNaN(result)) throw new Fault('infinite', { sum: `${shown(a)} ${sign} ${shown(b)}` });
  return result;
}

export function add(a: Datum, b: Datum): Datum {
  if (typeof a === 'number' && typeof b === 'number' && isSafeInteger(a + b)) return a + b;
  if (typeof a === 'bigint' && typeof b === 'bigint') return whole(a + b);
  if (typeof a === 'string' && typeof b === 'string') return withinLimit(a + b);
  if (Array.isArray(a) && Array.isArray(b)) return withinLimit([...a, ...b]);
  // A table of impossible cells does this at every step.
  if (typeof b === 'number' && (a === Infinity || a === -Infinity) && a !== -b) return a;
  return exactly(a, '+', b, (x, y) => x + y);
}

function subtract(a: Datum, b: Datum): Datum {
  if (typeof a === 'number' && typeof b === 'number' && isSafeInteger(a - b)) return a - b;
  return exactly(a, '-', b, (x, y) => x - y);
}

function multiply(a: Datum, b: Datum): Datum {
  // Adding 0 turns JavaScript's −0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && isSafeInteger(a * b)) return a * b + 0;
  if (isSequence(a) !== isSequence(b))
    return isSequence(a) ? repeat(a, b) : repeat(b as Sequence, a);
  return exactly(a, '*', b, (x, y) => x * y);
}

function repeat(sequence: Sequence, times: Datum): Sequence {
  const count = sequence.length > 0 ? Math.max(0, countIn(times)) : 0;
  if (sizeOf(sequence) * count > LIMITS.items) throw pastLimit('items');
  return typeof sequence === 'string' ? sequence.repeat(count) : Array(count).fill(sequence).flat();
}

/** It has the sign of the divisor. */
function remainder(x: bigint, y: bigint): bigint {
  if (y === 0n) throw new Fault('zero');
  return ((x % y) + y) % y;
}

function modulo(a: Datum, b: Datum): Datum {
  const isPlain = isSafeInteger(a) && isSafeInteger(b) && (a as number) >= 0 && (b as number) > 0;
  return isPlain ? (a as number) % (b as number) : exactly(a, '%', b, remainder);
}

function floorDivide(a: Datum, b: Datum): Datum {
  if (isInt32(a) && isInt32(b) && b !== 0) return Math.floor(a / b) + 0;
  return exactly(a, '//', b, (x, y) => (x - remainder(x, y)) / y);
}

function divide(a: Datum, b: Datum): Datum {
  if (modulo(a, b) !== 0) throw new Fault('fraction', { a: shown(a), b: shown(b) });
  return floorDivide(a, b);
}

const bitsIn = (x: bigint): number => (x < 0n ? -x : x).toString(2).length;

function power(a: Datum, b: Datum): Datum {
  if (b === 2 && typeof a === 'number') return multiply(a, a);
  return exactly(a, '**', b, (x, y) => {
    if (y < 0n) throw new Fault('negative', { sum: `${shown(a)} ** ${shown(b)}` });
    if (bitsIn(x) === 1) return x ** (y === 0n ? 0n : 2n - (y % 2n));
    if ((bitsIn(x) - 1) * Number(y) > MOST_BITS) throw pastLimit('digits');
    return x ** y;
  });
}

function shift(sign: '<<' | '>>'): Operation {
  return (a, b) => {
    if (isInt32(a) && isInt32(b) && b >= 0 && b < 22) return sign === '<<' ? a * (1 << b) : a >> b;
    return exactly(a, sign, b, (x, y) => {
      if (y < 0n) throw new Fault('negative', { sum: `${shown(a)} ${sign} ${shown(b)}` });
      if (sign === '>>' || x === 0n) return x >> y;
      if (y > MOST_BITS) throw pastLimit('digits');
      return x << y;
    });
  };
}

/** The same JavaScript operator serves small numbers and large ones. */
function bitwise(sign: Arithmetic, work: (x: never, y: never) => number | bigint): Operation {
  const apply = work as <T extends Whole>(x: T, y: T) => T;
  return (a, b) => {
    if (isInt32(a) && isInt32(b)) return apply(a, b);
    const result = exactly(a, sign, b, apply);
    return typeof a === 'boolean' && typeof b === 'boolean' ? result === 1 : result;
  };
}

export const ARITHMETIC: Record<Arithmetic, Operation> = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '//': floorDivide,
  '%': modulo,
  '**': power,
  '<<': shift('<<'),
  '>>': shift('>>'),
  '&': bitwise('&', (x, y) => x & y),
  '|': bitwise('|', (x, y) => x | y),
  '^': bitwise('^', (x, y) => x ^ y),
};

export const PREFIXES: Record<Prefix, (a: Datum) => Datum> = {
  '-': (a) => subtract(0, a),
  '+': numberIn,
  '~': (a) => ARITHMETIC['^'](a, -1),
  not: (a) => !isTrue(a),
};
