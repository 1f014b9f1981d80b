// What to say about a name that is not defined.
import { least } from 'd3';
import { distance } from 'fastest-levenshtein';
import { quote } from '../../input/refusal';
import { Fault, type Span } from '../fault';

/** A name is near another if at most one letter in so many differs. */
const LETTERS_PER_SLIP = 3;

export interface Surroundings {
  /** The tables, and the names that have a value here. */
  own: string[];
  /** The notation's words that could stand here. */
  builtIn: string[];
  /** For a name that is called or indexed: the text's tables. */
  tables?: string[];
  /** For `n` or `m`: a length that it could stand for. */
  length?: string;
}

export function unknownName(
  name: string,
  at: Span,
  { own, builtIn, tables, length }: Surroundings,
): Fault {
  if (/^(INT|LONG|LLONG)_(MAX|MIN)$/.test(name)) return new Fault('name.extreme', { name }, at);
  const [list, index] = name.split('_');
  if (index && own.includes(list)) return new Fault('name.subscript', { name, list, index }, at);
  const first = own.find((each) => name.startsWith(each) && own.includes(name.slice(each.length)));
  if (first)
    return new Fault('name.product', { name, first, second: name.slice(first.length) }, at);

  const params = { name: quote(name) };
  const nearest = nearestTo(name, [...own, ...builtIn]);
  if (nearest) return new Fault('name.near', { ...params, nearest }, at);
  if (tables?.length) {
    const names = { tables: tables.join(', '), known: own.join(', ') };
    return new Fault('name.applied', { ...params, ...names }, at);
  }
  if (length) return new Fault('name.length', { ...params, length }, at);
  return new Fault('name.unknown', params, at);
}

function nearestTo(name: string, known: string[]): string | undefined {
  const gap = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const isNear = (other: string): boolean =>
    gap(other) * LETTERS_PER_SLIP <= Math.max(name.length, other.length);
  return least(known.filter(isNear), gap);
}
