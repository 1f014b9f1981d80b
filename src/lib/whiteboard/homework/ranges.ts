// How a class set varies each input. A list or a text keeps its length, so every sheet is as large.
import { extent, range, shuffler, sort } from 'd3';
import { plainCharacters } from '../../input/characters';
import { quote, Refusal } from '../../input/refusal';
import { isTree } from '../../notation/formula';
import { type Datum, itemsIn } from '../../notation/run/datum';
import { type Inputs, inputsOf, type Run } from '../../notation/run/solve';
import type { Nodes } from '../../values/tree';
import { gridIn } from '../views/inputs';

/** Ends a range whose numbers are drawn without repeats, and put in order. */
export const RISING = ' rising';
const LARGEST = 1e9;
const ENDS = /^([+-]?\d+)(?:\s*(?:\.{2,3}|…|to|~|,|-|到|至)\s*([+-]?\d+))?$/;

export type Draw = () => number;
/** Makes an input like the text's own. */
export type Varying = (draw: Draw) => Datum;

const leavesOf = (datum: Datum): Datum[] =>
  Array.isArray(datum) ? datum.flatMap(leavesOf) : [datum];
const numbersIn = (datum: Datum): number[] =>
  leavesOf(datum).filter((leaf) => Number.isInteger(leaf)) as number[];
const textsIn = (datum: Datum): string[] =>
  leavesOf(datum).filter((leaf) => typeof leaf === 'string');

/** What can be varied in it: its letters if it has any, or else its numbers. */
export function kindOf(datum: Datum): 'letters' | 'list' | 'number' | undefined {
  if (textsIn(datum).length > 0) return 'letters';
  if (numbersIn(datum).length === 0) return undefined;
  return Array.isArray(datum) && !datum.some(Array.isArray) ? 'list' : 'number';
}

/** What can vary of each input. Of a tree, that is the list of its values. */
export function variablesOf(run: Run): Inputs {
  return Object.fromEntries(
    Object.entries(inputsOf(run)).map(([name, datum]) => [
      name,
      isTree(run.formula, name) ? (datum as Nodes)[0].slice(1) : datum,
    ]),
  );
}

/** For each input, by the range that was typed for it. A tree keeps its shape. Throws a Refusal. */
export function rangesOf(run: Run, typed: Record<string, string>): Record<string, Varying> {
  return Object.fromEntries(
    Object.entries(variablesOf(run)).map(([name, datum]): [string, Varying] => {
      const vary = varying(name, datum, typed[name] ?? '');
      if (!isTree(run.formula, name)) return [name, vary];
      const [, left, right] = inputsOf(run)[name] as Nodes;
      return [name, (draw) => [[0, ...(vary(draw) as Datum[])], left, right]];
    }),
  );
}

/**
 * For a link that gives no range: lists, grids and texts vary over what they have now, and lone
 * numbers only if there is nothing else. Rows such as edges stay. Links rely on this, so it never changes.
 */
export function usualRanges(run: Run): Record<string, string> {
  const grids = run.formula.tables.map((table) => gridIn(run, table)?.name);
  const inputs = Object.entries(variablesOf(run)).filter(([, datum]) => kindOf(datum));
  const isVaried = (name: string, datum: Datum): boolean =>
    kindOf(datum) !== 'number' || grids.includes(name);
  const hasLists = inputs.some(([name, datum]) => isVaried(name, datum));
  return Object.fromEntries(
    inputs.map(([name, datum]) => {
      if (kindOf(datum) === 'letters')
        return [name, sort(new Set(textsIn(datum).flatMap(itemsIn))).join('')];
      const [low = 0, high = 0] = extent(numbersIn(datum));
      if (isVaried(name, datum)) return [name, `${low}..${high}`];
      return [name, hasLists || Array.isArray(datum) ? '' : `${low}..${low + 5}`];
    }),
  );
}

/** An empty range keeps the input as it is. Throws a Refusal. */
export function varying(name: string, datum: Datum, typed: string): Varying {
  const kind = kindOf(datum);
  const pick = <T>(items: ArrayLike<T>, draw: Draw): T => items[Math.floor(draw() * items.length)];
  const each = (own: Datum, change: (leaf: Datum) => Datum): Datum =>
    Array.isArray(own) ? own.map((item) => each(item, change)) : change(own);
  if (typed.trim() === '' || !kind) return () => datum;
  if (kind === 'letters') {
    const letters = lettersIn(typed);
    return (draw) =>
      each(datum, (leaf) =>
        typeof leaf === 'string'
          ? itemsIn(leaf)
              .map(() => pick(letters, draw))
              .join('')
          : leaf,
      );
  }

  const isRising = kind === 'list' && typed.endsWith(RISING);
  const text = plainCharacters(isRising ? typed.slice(0, -RISING.length) : typed);
  const [, first, last = first] = ENDS.exec(text) ?? [];
  const [low, high] = [Number(first), Number(last)];
  if (!(low <= high && low >= -LARGEST && high <= LARGEST))
    throw new Refusal('vary.bad', { name, text: quote(text) });
  const number = (draw: Draw): number => low + Math.floor(draw() * (high - low + 1));
  if (!isRising)
    return (draw) => each(datum, (leaf) => (Number.isInteger(leaf) ? number(draw) : leaf));

  const { length } = datum as Datum[];
  if (high - low + 1 < length) throw new Refusal('vary.narrow', { name, count: length });
  return (draw) => {
    const drawn = new Set(
      high - low < 4 * length ? shuffler(draw)(range(low, high + 1)).slice(0, length) : [],
    );
    while (drawn.size < length) drawn.add(number(draw));
    return sort(drawn);
  };
}

/** `a..e`, `a-e` and `a, b, c, d, e` all mean `abcde`. */
function lettersIn(typed: string): string[] {
  const between = (_: string, first: string, last: string): string =>
    String.fromCharCode(...range(first.charCodeAt(0), last.charCodeAt(0) + 1)) || first + last;
  const text = plainCharacters(typed).replace(
    /([a-z\d])\s*(?:\.{2,3}|…|-|~)\s*([a-z\d])/gi,
    between,
  );
  return [...new Set(text.replace(/[\s,、]/g, '') || text)];
}

export function drawnFrom(ranges: Record<string, Varying>): (draw: Draw) => Record<string, Datum> {
  return (draw) =>
    Object.fromEntries(Object.entries(ranges).map(([name, vary]) => [name, vary(draw)]));
}
