// A learner's table beside the table of a meaning that they have chosen.
import { range } from 'd3';
import { planeOf } from '../../figure/sheet/plane';
import type { Key } from '../../trace/key';
import type { Value } from '../../values/value';
import type { OwnTrace } from '../replay/own-trace';
import { TableTrace } from '../replay/table-trace';
import { indexesOf, type Meaning, stateOf } from './meaning';

/** Two larger tables would be slow to show, and too large to read. */
export const MOST_CELLS = 10_000;

export interface Pair {
  /** Undefined where the code has no such cell, as with a key that a dict lacks. */
  yours: Value | undefined;
  /** Undefined where the meaning has nothing to say, as in padding. */
  meant: Value | undefined;
  differs: boolean;
  /** It still holds the value that it began with. */
  isUnwritten: boolean;
}

export const isCompared = ({ yours, meant }: Pair): boolean =>
  yours !== undefined && meant !== undefined;

export interface Sides {
  /** The index or the round of each row. A single row has none. */
  rows: (number | undefined)[];
  /** Indexes, or the names of nodes. */
  columns: Key[number][];
  cells: Pair[][];
}

/** As Python's `==` would have it: True is 1, and 3.0 is 3. What is no number is NaN. */
export function asNumber(value: Value | undefined): number {
  if (value === 'True' || value === 'False') return Number(value === 'True');
  return Number(typeof value === 'string' ? value.replace('inf', 'Infinity') || NaN : value);
}

/** How a recording names a node of the problem's tree: `C:9`, or `C` if the code changes values. */
const NODE = /^([A-Z]+)(?::|$)/;

/** A node's number, and 0 for None. Anything else is NaN. */
function asNode(part: Key[number]): number {
  const letters = NODE.exec(String(part))?.[1];
  if (!letters) return part === 'None' ? 0 : NaN;
  return [...letters].reduce((number, letter) => 26 * number + parseInt(letter, 36) - 9, 0);
}

const isByRound = (trace: OwnTrace): boolean => trace instanceof TableTrace && trace.byRound;

/** The meanings that have as many indexes as this table. Nothing is judged by its values. */
export function meaningsFor(trace: OwnTrace, all: Meaning[]): Meaning[] {
  const { key } = trace.step(1);
  const count = key.length - Number(isByRound(trace));
  const rounds = trace.rounds.length > 1 ? ['jr'] : [];
  const shapes = count === 2 && !isByRound(trace) ? ['ij'] : count === 1 ? ['i', ...rounds] : [];
  const isNumbered = key.every((part) => Number.isInteger(asNumber(part)));
  if (!isNumbered) {
    const isByNode = key.length === 1 && asNode(key[0]) >= 0;
    return all.filter((each) => isByNode && indexesOf(each) === 'v');
  }
  // A program that numbers the nodes of a tree may do so in any order.
  return all.filter(
    (each) => shapes.includes(indexesOf(each)) && !each.slots.some(({ isNode }) => isNode),
  );
}

/** Undefined past MOST_CELLS. With `isSwapped`, the table's first index is the meaning's j. */
export function sidesOf(trace: OwnTrace, meaning: Meaning, isSwapped: boolean): Sides | undefined {
  const [table] = trace.tables;
  const plane = planeOf(table);
  const indexes = indexesOf(meaning);
  const isRow = indexes.length === 1;
  const indexOf = indexes === 'v' ? asNode : asNumber;
  /** The row that the code had last worked on by then, where it makes a new one each round. */
  const latest = (step: number): Key =>
    isByRound(trace) ? [step > 0 ? trace.step(step).key[0] : 0] : [];
  const count = { i: 1, v: 1, ij: plane.rows.length, jr: trace.rounds.length }[indexes] ?? 0;
  if (count * plane.columns.length > MOST_CELLS) return undefined;

  const rows = range(count).map((row) => {
    const step = indexes === 'jr' ? trace.rounds[row] : trace.length;
    const key = indexes === 'ij' ? plane.rows.at(row) : latest(step);
    return { step, key, label: indexes === 'jr' ? row : asNumber(key[0]) };
  });
  const columns = range(plane.columns.length).map((column) => plane.columns.at(column));
  if (indexes === 'v') columns.sort(([a], [b]) => asNode(a) - asNode(b));

  function pairAt({ step, key: start, label }: (typeof rows)[number], column: Key): Pair {
    const [key, last] = [[...start, ...column], indexOf(column[0])];
    const [i, j] = isRow || isSwapped ? [last, label] : [label, last];
    const isWhole = Number.isInteger(last) && (isRow || Number.isInteger(label));
    const state = isWhole ? stateOf(meaning, { i, j, v: i, r: label }) : undefined;
    const [yours, meant] = [trace.valueAt(table, key, step), state && meaning.valueOf(state)];
    const isUnwritten = trace.lastWrite(table, key, step) === 0;
    if (!state || meant === undefined) return { yours, meant, differs: false, isUnwritten };

    const isInfinite = meant === Infinity && Boolean(meaning.isStandIn?.(asNumber(yours), state));
    const isSame = isInfinite || asTuple(yours) === String(meant) || isEqual(yours, meant);
    // A memo lacks what it never needed. A row that lacks a key has counted nothing there.
    const differs = yours === undefined ? indexes === 'jr' && Boolean(meant) : !isSame;
    return { yours, meant, differs, isUnwritten };
  }

  return {
    rows: rows.map(({ label }) => (isRow ? undefined : label)),
    columns: columns.map(([part]) => (indexes === 'v' ? part : asNumber(part))),
    cells: rows.map((row) => columns.map((column) => pairAt(row, column))),
  };
}

/** A pair may be kept in a list. */
const asTuple = (value: Value | undefined): string => String(value).replace(/^\[(.*)\]$/, '($1)');

/** Large counts are compared by their digits, which a rounded number could not tell apart. */
function isEqual(yours: Value | undefined, meant: Value): boolean {
  return typeof yours !== 'bigint' && asNumber(yours) === Number(meant);
}
