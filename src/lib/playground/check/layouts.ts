// The usual ways to lay states out in a table, one index at a time.
import { cross } from 'd3';
import type { Recurrence, State } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';
import { type Layout, type Meaning, meaningsOf, type Subject } from './meanings';

/** The index in the table is sign × state + offset. */
type Place = [sign: number, offset: number];

/** One part of a state. */
export interface Axis {
  has(at: number): boolean;
  part(at: number): string;
  places: Place[];
  /** If an outer loop may go along it: where that loop may stand before its first round. */
  starts: number[];
}

export interface List {
  /** What the code calls it. */
  name: string;
  items: readonly (number | string)[];
}

/** A longer slice is only named. */
const MOST_SHOWN = 12;
/** A table may be longer than it needs to be, but no run that is searched goes further. */
const LARGEST_AMOUNT = 20_000;

export function slice({ name, items }: List, from: number, to: number): string {
  const some = items.slice(from, to);
  const shown =
    typeof items[0] === 'string' ? JSON.stringify(some.join('')) : `[${some.join(', ')}]`;
  const code = `${name}[${from}:${to}]`;
  return some.length > MOST_SHOWN || items.length === 0 ? code : `${code} = ${shown}`;
}

/** How many items are in, from one end. State 0 has `first` of them: 1 if states are indexes. */
export function along(list: List, isBackward: boolean, first: number = 0): Axis {
  const n = list.items.length;
  const forward = [-1, 0, 1].map((padding): Place => [1, first + padding]);
  const backward = [0, 1].map((padding): Place => [-1, n - first + padding]);
  return {
    has: (at) => at >= 0 && at + first <= n,
    part: (at) => (isBackward ? slice(list, n - at - first, n) : slice(list, 0, at + first)),
    places: isBackward ? backward : forward,
    starts: [-first, 1 - first],
  };
}

/** An amount, indexed by itself or by how far it is from the limit. */
export function amount(name: string, limit: number, largest: number = LARGEST_AMOUNT): Axis {
  return {
    has: (at) => at >= 0 && at <= largest,
    part: (at) => `${name} = ${at}`,
    places: [
      [1, 0],
      [-1, limit],
    ],
    starts: [],
  };
}

const indexOf = ([sign, offset]: Place, at: number): number => sign * at + offset;
const stateOf = ([sign, offset]: Place, index: number): number => sign * (index - offset) + 0;

function whole(places: Place[]): Layout {
  return {
    isReused: false,
    state: ({ key }) =>
      key.length === places.length ? places.map((each, i) => stateOf(each, key[i])) : undefined,
    key: (state) => places.map((each, i) => indexOf(each, state[i])),
  };
}

function oneRow(start: number, column: Place): Layout {
  return {
    isReused: true,
    state: ({ key, round }) =>
      key.length === 1 ? [start + round, stateOf(column, key[0])] : undefined,
    key: ([, j]) => [indexOf(column, j)],
  };
}

/** Two rows that take turns, as in `dp[i % 2]`. */
function twoRows(start: number, column: Place, parity: number): Layout {
  const rowOf = (i: number): number => (i + parity) & 1;
  return {
    isReused: true,
    state: ({ key, round }) =>
      key.length === 2 && key[0] === rowOf(start + round)
        ? [start + round, stateOf(column, key[1])]
        : undefined,
    key: ([i, j]) => [rowOf(i), indexOf(column, j)],
  };
}

function byRows(down: Axis, across: Axis): Layout[] {
  // A row that is made anew each round is drawn under the last, whichever way the loop goes.
  const drawn = down.starts.map((start): Place => [1, -start]);
  const rows = down.places.some(([sign]) => sign > 0) ? down.places : [...down.places, ...drawn];
  return [
    ...cross(rows, across.places).map(whole),
    ...cross(down.starts, across.places).flatMap(([start, column]) => [
      oneRow(start, column),
      twoRows(start, column, 0),
      twoRows(start, column, 1),
    ]),
  ];
}

function transposed({ isReused, state, key }: Layout): Layout {
  return {
    isReused,
    state: (spot) => state(spot)?.toReversed(),
    key: (at) => key(at.toReversed()),
  };
}

/** A recurrence on one axis or two, in every layout that they allow. */
export function laidOut(
  name: string,
  recurrence: Recurrence<Value>,
  axes: Axis[],
  own: Partial<Subject> = {},
): Meaning[] {
  const [down, across] = axes;
  const layouts = across
    ? [...byRows(down, across), ...byRows(across, down).map(transposed)]
    : down.places.map((place) => whole([place]));
  const has = (state: State): boolean => axes.every((axis, i) => axis.has(state[i]));
  const part = (state: State): string => axes.map((axis, i) => axis.part(state[i])).join(', ');
  return meaningsOf({ name, recurrence, hasMirror: true, has, part, ...own }, layouts);
}
