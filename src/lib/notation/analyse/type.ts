// The kinds of value, as a typed language and the prover need to know them.
import type { Arithmetic } from '../expression';
import type { Datum } from '../run/datum';

/** Indexes and lengths are small. Inputs fit in 32 bits, but two of them added may not. */
export const Width = { index: 0, input: 1, wide: 2 };

export type Type =
  | { kind: 'number'; width: number; infinite: boolean }
  | { kind: 'list'; item: Type }
  /** `none` has no values at all, and `mixed` has values of several kinds. */
  | { kind: 'truth' | 'letter' | 'text' | 'none' | 'mixed' };

export const numberType = (width: number, infinite: boolean = false): Type => ({
  kind: 'number',
  width: infinite ? Width.wide : width,
  infinite,
});
export const listType = (item: Type): Type => ({ kind: 'list', item });
export const [INDEX, WIDE] = [numberType(Width.index), numberType(Width.wide)];
export const [TRUTH, LETTER, TEXT, NONE, MIXED] = (
  ['truth', 'letter', 'text', 'none', 'mixed'] as const
).map((kind): Type => ({ kind }));

export const isText = ({ kind }: Type): boolean => kind === 'text' || kind === 'letter';
export const isNumber = ({ kind }: Type): boolean => kind === 'number' || kind === 'truth';
export const mayBeInfinite = (type: Type): boolean => type.kind === 'number' && type.infinite;
export const isWhole = (type: Type): boolean => isNumber(type) && !mayBeInfinite(type);
export const widthOf = (type: Type): number => (type.kind === 'number' ? type.width : Width.index);
export const isWide = (type: Type): boolean => widthOf(type) === Width.wide;

/** The least type that holds the values of both. */
export function either(a: Type, b: Type): Type {
  if (a.kind === 'none' || b.kind === 'none') return a.kind === 'none' ? b : a;
  if (a.kind === 'list' && b.kind === 'list') return listType(either(a.item, b.item));
  if (a.kind === b.kind && a.kind !== 'number') return a;
  if (isText(a) && isText(b)) return TEXT;
  if (!isNumber(a) || !isNumber(b)) return MIXED;
  return numberType(Math.max(widthOf(a), widthOf(b)), mayBeInfinite(a) || mayBeInfinite(b));
}

export function itemOf(type: Type): Type {
  // An empty list is taken for a list of numbers.
  if (type.kind === 'list') return type.item.kind === 'none' ? INDEX : type.item;
  return isText(type) ? LETTER : type.kind === 'none' ? NONE : MIXED;
}

export function typeOfValue(datum: Datum, width: number): Type {
  if (Array.isArray(datum))
    return listType(datum.map((item) => typeOfValue(item, width)).reduce(either, NONE));
  if (typeof datum === 'string') return TEXT;
  if (typeof datum === 'boolean') return TRUTH;
  const size = Math.abs(Number(datum));
  return numberType(
    size < 2 ** 31 ? width : Width.wide,
    typeof datum === 'number' && size === Infinity,
  );
}

export function resultOf(a: Type, operator: Arithmetic, b: Type): Type {
  if (a.kind === 'none' || b.kind === 'none') return NONE;
  if (!isNumber(a) || !isNumber(b)) {
    const joined =
      operator === '+' ? either(a, b) : operator === '*' ? (isNumber(a) ? b : a) : MIXED;
    return isText(joined) ? TEXT : joined;
  }
  if (a.kind === 'truth' && b.kind === 'truth' && '&|^'.includes(operator)) return TRUTH;
  const isSum = operator === '+' || operator === '-';
  const grows = isSum
    ? Math.min(widthOf(a), widthOf(b)) >= Width.input
    : ['*', '**', '<<'].includes(operator);
  const infinite = (isSum || operator === '*') && (mayBeInfinite(a) || mayBeInfinite(b));
  return numberType(grows ? Width.wide : Math.max(widthOf(a), widthOf(b)), infinite);
}
