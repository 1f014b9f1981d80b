// The usual meanings of each family's tables. A table of suffixes is the same recurrence on the
// input reversed.
import { type Grid, shapeOf } from '../../families/grid';
import { valuesOf } from '../../recurrence/evaluate';
import type { Recurrence } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';
import type { IndexSum, Meaning, Slot } from './meaning';

type Solve<I> = (input: I) => Recurrence<Value>;
/** A stretch of a list: the `first` so many items, the `last` so many, or those `from` an index. */
export type Stretch = [end: 'first' | 'last' | 'from', formula: IndexSum];

export interface List {
  /** What the problem calls it. */
  name: string;
  items: readonly unknown[];
}

/** A table may be longer than it needs to be, but one that is compared goes no further. */
const LARGEST_AMOUNT = 20_000;

function reversed<I extends object>(input: I): I {
  const turn = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(turn).toReversed() : value;
  return Object.fromEntries(Object.entries(input).map(([name, each]) => [name, turn(each)])) as I;
}

function listsOf(input: object): List[] {
  return Object.entries(input).flatMap(([name, items]) =>
    Array.isArray(items) ? [{ name, items }] : [],
  );
}

const unitOf = ({ items }: List): string => (typeof items[0] === 'number' ? 'items' : 'letters');

/** A number that is a state as it stands, such as an amount. */
export function plain(formula: IndexSum, known = {}, least = 0, most = LARGEST_AMOUNT): Slot {
  const state = (x: number): number[] | undefined => (x >= least && x <= most ? [x] : undefined);
  return { phrase: 'plain', formulas: [formula], known, state };
}

/** Its state is how many items it has. */
function stretch(list: List, [end, formula]: Stretch): Slot {
  const { length } = list.items;
  return {
    phrase: `${end}.${unitOf(list)}`,
    formulas: [formula],
    params: { name: list.name },
    state: (x) => (x < 0 || x > length ? undefined : [end === 'from' ? length - x : x]),
  };
}

/** Its state is its index, counted from the end if `isBackward`. */
export function item({ name, items }: List, formula: IndexSum, isBackward = false): Slot {
  return {
    phrase: 'item',
    formulas: [formula],
    params: { name },
    state: (x) =>
      x < 0 || x >= items.length ? undefined : [isBackward ? items.length - 1 - x : x],
  };
}

/** One meaning for each list of slots. They share the values that have been worked out. */
export function meaningsOf(
  subject: string,
  recurrence: Recurrence<Value>,
  all: Slot[][],
): Meaning[] {
  const valueOf = valuesOf(recurrence);
  return all.map((slots) => ({ subject, slots, valueOf }));
}

/** Each choice has a stretch for each list of the input, and perhaps an amount after them. */
function byStretches<I extends object>(
  [forward, backward = forward]: string[],
  solve: Solve<I>,
  input: I,
  choices: [stretches: Stretch[], ...amounts: Slot[]][],
): Meaning[] {
  const lists = listsOf(input);
  const slotsIf = (isForward: boolean): Slot[][] =>
    choices
      .filter(([[[end]]]) => (end === 'first') === isForward)
      .map(([some, ...rest]) => [...some.map((each, at) => stretch(lists[at], each)), ...rest]);
  return [
    ...meaningsOf(forward, solve(input), slotsIf(true)),
    ...meaningsOf(backward, solve(reversed(input)), slotsIf(false)),
  ];
}

// prettier-ignore
const ONE_LIST: Stretch[] = [['first', 'i'], ['first', 'i + 1'], ['from', 'i']];
// prettier-ignore
const BY_ROUND: Stretch[] = [['first', 'r'], ['first', 'r + 1'], ['last', 'r']];
// prettier-ignore
const ACROSS: Stretch[] = [['first', 'j'], ['first', 'j + 1'], ['from', 'j']];

export function prefixes<I extends object>(subject: string, solve: Solve<I>, input: I): Meaning[] {
  return byStretches(
    [subject],
    solve,
    input,
    ONE_LIST.map((each) => [[each]]),
  );
}

/** Two lists. A table of suffixes may have a subject of its own. */
export function pairs<I extends object>(subjects: string[], solve: Solve<I>, input: I): Meaning[] {
  const choices = ACROSS.flatMap((across, at): [Stretch[]][] => [
    [[ONE_LIST[at], across]],
    [[BY_ROUND[at], across]],
    [[across, BY_ROUND[at]]],
  ]);
  return byStretches(subjects, solve, input, choices);
}

/** Some of the items, and an amount. `more` are other ways to index the two. */
export function knapsacks<I extends object>(
  subject: string,
  solve: Solve<I>,
  input: I,
  more: [Stretch, Slot][] = [],
  amount: Slot = plain('j'),
): Meaning[] {
  const usual = [...ONE_LIST, ...BY_ROUND].map((each): [Stretch, Slot] => [each, amount]);
  const choices = [...usual, ...more].map(([each, slot]): [Stretch[], Slot] => [[each], slot]);
  return byStretches([subject], solve, input, choices);
}

/** One list, whose cell is the best that ends at an item, or that starts there. */
export function endings<I extends object>(
  solve: Solve<I>,
  input: I,
  solveBackward: Solve<I> = solve,
): Meaning[] {
  const [list] = listsOf(input);
  return [
    ...meaningsOf('ending', solve(input), [[item(list, 'i')], [item(list, 'i − 1')]]),
    ...meaningsOf('starting', solveBackward(reversed(input)), [[item(list, 'i', true)]]),
  ];
}

/** From the top left to a square, or from a square to the bottom right. */
export function paths(solve: Solve<{ grid: Grid }>, grid: Grid): Meaning[] {
  const [m, n] = shapeOf(grid);
  const square = (isBackward: boolean, ...formulas: IndexSum[]): Slot[] => [
    {
      phrase: 'square',
      formulas,
      known: { 'len(grid)': m },
      state(i, j) {
        if (i < 0 || j < 0 || i >= m || j >= n) return undefined;
        return isBackward ? [m - 1 - i, n - 1 - j] : [i, j];
      },
    },
  ];
  return [
    ...meaningsOf('to', solve({ grid }), [
      square(false, 'i', 'j'),
      square(false, 'i − 1', 'j − 1'),
      square(false, 'r − 1', 'j'),
      square(false, 'r', 'j'),
      square(false, 'r − 1', 'j − 1'),
    ]),
    ...meaningsOf('from', solve(reversed({ grid })), [
      square(true, 'i', 'j'),
      square(true, 'len(grid) − r', 'j'),
      square(true, 'len(grid) − 1 − r', 'j'),
    ]),
  ];
}

/** The first and the last index of a range: closed, half-open, from 1, by gap, by length, by round. */
// prettier-ignore
const rangesIn = (n: string): IndexSum[][] => [
  ['i', 'j'], ['i', 'j − 1'], ['i − 1', 'j − 1'], ['i', 'i + j'], ['i', 'i + j − 1'],
  [`${n} − r`, 'j'], [`${n} − 1 − r`, 'j'], ['j', 'j + r'], ['j − r', 'j'],
];

interface Ranges {
  /** The fewest items in a range that is a state. */
  shortest?: number;
  /** How far a state's second part lies past the range's last index. */
  past?: number;
  /** More ways to name a range. */
  more?: IndexSum[][];
}

export function ranges(
  subject: string,
  recurrence: Recurrence<Value>,
  list: List,
  { shortest = 1, past = 0, more = [] }: Ranges = {},
): Meaning[] {
  const [n, { length }] = [`len(${list.name})`, list.items];
  const slots = [...more, ...rangesIn(n)].map((formulas): Slot[] => [
    {
      phrase: `range.${unitOf(list)}`,
      formulas,
      params: { name: list.name },
      known: { [n]: length },
      state: (i, j) => (i >= 0 && j < length && j - i + 1 >= shortest ? [i, j + past] : undefined),
    },
  ]);
  return meaningsOf(subject, recurrence, slots);
}
