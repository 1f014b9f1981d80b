// What the cells of each family's tables may mean. A table of suffixes
// is the same recurrence on the input reversed.
import { along, amount, type Axis, laidOut, type List, slice } from './layouts';
import { type Layout, type Meaning, meaningsOf, type Subject } from './meanings';
import type { Recurrence, State } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';
import { type Grid, shapeOf } from '../../families/grid';

type Solve<I> = (input: I) => Recurrence<Value>;

const WAYS = [false, true];

export function turned<I extends object>(input: I, isBackward: boolean): I {
  const turn = (value: unknown): unknown =>
    isBackward && Array.isArray(value) ? value.map(turn).toReversed() : value;
  return Object.fromEntries(Object.entries(input).map(([name, each]) => [name, turn(each)])) as I;
}

function listsOf(input: object): List[] {
  return Object.entries(input).flatMap(([name, items]) =>
    Array.isArray(items) ? [{ name, items }] : [],
  );
}

/** One list or two, by their prefixes or their suffixes. Each way may have a name of its own. */
export function sequences<I extends object>(
  [forward, backward = forward]: string[],
  solve: Solve<I>,
  input: I,
): Meaning[] {
  return WAYS.flatMap((isBackward) =>
    laidOut(
      isBackward ? backward : forward,
      solve(turned(input, isBackward)),
      listsOf(input).map((list) => along(list, isBackward)),
    ),
  );
}

/** One list, whose cell is the best that ends at an item, or that starts there. */
export function endings<I extends object>(
  solve: Solve<I>,
  input: I,
  solveBackward: Solve<I> = solve,
): Meaning[] {
  const [list] = listsOf(input);
  return [
    ...laidOut('ending', solve(input), [along(list, false, 1)]),
    ...laidOut('starting', solveBackward(turned(input, true)), [along(list, true, 1)]),
  ];
}

/** From the top left, or to the bottom right. */
export function paths(name: string, solve: Solve<{ grid: Grid }>, grid: Grid): Meaning[] {
  const [m, n] = shapeOf(grid);
  return WAYS.flatMap((isBackward) =>
    laidOut(
      name,
      solve(turned({ grid }, isBackward)),
      [m, n].map((length) => along({ name: '', items: Array(length) }, isBackward, 1)),
      {
        part: ([i, j]) =>
          isBackward
            ? `grid[${m - 1 - i}][${n - 1 - j}] → grid[${m - 1}][${n - 1}]`
            : `grid[0][0] → grid[${i}][${j}]`,
      },
    ),
  );
}

/** The first items or the last, and an amount. */
export function knapsacks<I extends object>(
  name: string,
  solve: Solve<I>,
  input: I,
  room: Axis,
  own?: Partial<Subject>,
): Meaning[] {
  const [list] = listsOf(input);
  return WAYS.flatMap((isBackward) =>
    laidOut(name, solve(turned(input, isBackward)), [along(list, isBackward), room], own),
  );
}

/** One row, from 0 or from 1 up to an amount. */
export function amounts(
  name: string,
  recurrence: Recurrence<Value>,
  label: string,
  largest?: number,
): Meaning[] {
  const [[limit]] = recurrence.goals;
  const axis = amount(label, limit, largest);
  return laidOut(name, recurrence, [{ ...axis, places: [...axis.places, [1, -1]] }]);
}

/** The key of the items i…j, and the items of a key. */
type Naming = [key: (range: State) => number[], range: (key: State) => State];

const NAMINGS: Naming[] = [
  // Closed, half-open, from 1, and open with or without padding.
  ...[
    [0, 0],
    [0, 1],
    [1, 1],
    [0, 2],
    [-1, 1],
  ].map(([a, b]): Naming => [([i, j]) => [i + a, j + b], ([i, j]) => [i - a, j - b]]),
  // By gap or by length, either way round.
  ...[0, 1].flatMap((more): Naming[] => [
    [([i, j]) => [j - i + more, i], ([size, i]) => [i, i + size - more]],
    [([i, j]) => [i, j - i + more], ([i, size]) => [i, i + size - more]],
  ]),
];

interface Ranges {
  /** How far a state's j lies past its last item. */
  past?: number;
  /** How many more entries of the list than items a range covers. */
  extra?: number;
  /** The items in the shortest range that is a state. */
  shortest?: number;
  /** More layouts, such as a single row. */
  layouts?: Layout[];
}

export function ranges(
  name: string,
  recurrence: Recurrence<Value>,
  list: List,
  { past = 0, extra = 0, shortest = 1, layouts = [] }: Ranges = {},
): Meaning[] {
  const tables = NAMINGS.map(([key, range]): Layout => ({
    isReused: false,
    state(spot) {
      const [i, j] = range(spot.key);
      return spot.key.length === 2 ? [i, j + past] : undefined;
    },
    key: ([i, j]) => key([i, j - past]),
  }));
  return meaningsOf(
    {
      name,
      recurrence,
      hasMirror: false,
      has: ([i, j]) =>
        i >= 0 && i <= j - past + 1 - shortest && j - past + extra < list.items.length,
      part: ([i, j]) => slice(list, i, j - past + extra + 1),
    },
    [...tables, ...layouts],
  );
}
