// The inputs on which a learner's rule or code is tried: all small ones, random ones, and simpler ones.
import { cross, range, sort, sum } from 'd3';

export interface Domain<T> {
  small(): T[];
  /** `scale` goes from 0, about small, to 1, at the problem's limits. */
  random(draw: () => number, scale: number): T;
  /** Undefined if no legal value has that shape. */
  shaped(shape: Shape): T | undefined;
  /** Values that are one step simpler, the simplest first. */
  simpler(value: T): T[];
  size(value: T): number;
}

/** A value described without chance. Every number here goes from 0 to 1. */
export interface Shape {
  /** The scale of a list's length, and of the span of its numbers. */
  length: number;
  span: number;
  /** Where a number lies in its span. */
  level: number;
  /** The level of an item, from its place in the list. */
  pattern(place: number): number;
}

/** The least and the most, both included. */
type Span = [low: number, high: number];

/** One more item counts for more than a slightly larger one. */
const ITEM_SIZE = 10;
/** A long list is simplified in only so many places, or listing the ways would pause the page. */
const MOST_PLACES = 64;
const LOWER_CASE = 'abcdefghijklmnopqrstuvwxyz';
/** A and B come early, so that short words have one letter in both cases. */
export const BOTH_CASES = `abAB${LOWER_CASE.slice(2)}${LOWER_CASE.slice(2).toUpperCase()}`;

export function smallestFirst<T>(domain: Domain<T>): T[] {
  return sort(domain.small(), domain.size);
}

/** Scales by ratios, so that half way from 0 to 99 is 9. */
function between(small: number, full: number, scale: number): number {
  const distance = (Math.abs(full - small) + 1) ** scale - 1;
  return small + Math.sign(full - small) * Math.round(distance);
}

/** Some lists are short although their values are large. */
function lengthScale(draw: () => number, scale: number): number {
  return draw() < 0.75 ? scale : scale * draw() ** 2;
}

function within([low, high]: Span, level: number): number {
  return Math.min(high, low + Math.floor(level * (high - low + 1)));
}

/** Item `index` of a list of `count`. */
function itemOf<T>(item: Domain<T>, shape: Shape, index: number, count: number): T {
  return item.shaped({ ...shape, level: shape.pattern(count > 1 ? index / (count - 1) : 1) }) as T;
}

/** The whole numbers in a span, of which those in `small` are all tried. */
export function wholes(small: Span, [low, high]: Span = small): Domain<number> {
  const plainest = Math.max(low, 0);
  const spanAt = (scale: number): Span => [
    between(small[0], low, scale),
    between(small[1], high, scale),
  ];
  return {
    small: () => range(small[0], small[1] + 1),
    random: (draw, scale) => within(spanAt(scale), draw()),
    shaped: ({ span, level }) => within(spanAt(span), level),
    simpler: (value) =>
      [
        ...new Set([
          plainest,
          plainest + Math.trunc((value - plainest) / 2),
          value - Math.sign(value),
        ]),
      ].filter((each) => each >= low && Math.abs(each) < Math.abs(value)),
    size: (value) => Math.abs(value) + (value < 0 ? 0.5 : 0),
  };
}

/** Small inputs use only the first few letters. */
export function letters(few: number, alphabet: string = LOWER_CASE): Domain<string> {
  return converted(
    wholes([0, few - 1], [0, alphabet.length - 1]),
    (index) => alphabet[index],
    (letter) => alphabet.indexOf(letter),
  );
}

/** Lists whose length is in `small`, or at most `longest`. */
export function listsOf<T>(item: Domain<T>, small: Span, longest: number): Domain<T[]> {
  const lengths = wholes(small, [small[0], longest]);
  return {
    small: () => lengths.small().flatMap((length) => tuples(item.small(), length)),
    random(draw, scale) {
      // Long lists of few values have ties and repeats.
      const spread = draw() < 0.5 ? scale : scale * draw();
      const length = lengths.random(draw, lengthScale(draw, scale));
      return range(length).map(() => item.random(draw, spread));
    },
    shaped(shape) {
      const length = between(small[1], longest, shape.length);
      return range(length).map((index) => itemOf(item, shape, index, length));
    },
    simpler: (list) => [
      ...cuts(list.length, small[0]).map(([from, count]) => list.toSpliced(from, count)),
      ...(list.length > MOST_PLACES ? [] : list).flatMap((each, index) =>
        item.simpler(each).map((less) => list.with(index, less)),
      ),
    ],
    size: (list) => sum(list, (each) => ITEM_SIZE + item.size(each)),
  };
}

/** Grids of up to `smallArea` cells, or with sides of at most `longest`. */
export function gridsOf<T>(item: Domain<T>, smallArea: number, longest: number): Domain<T[][]> {
  const sides = wholes([1, 3], [1, longest]);
  return {
    small: () =>
      cross(sides.small(), sides.small())
        .filter(([rows, columns]) => rows * columns <= smallArea)
        .flatMap(([rows, columns]) => tuples(tuples(item.small(), columns), rows)),
    random(draw, scale) {
      const reach = lengthScale(draw, scale);
      const [rows, columns] = [sides.random(draw, reach), sides.random(draw, reach)];
      return range(rows).map(() => range(columns).map(() => item.random(draw, scale)));
    },
    shaped(shape) {
      const side = between(3, longest, shape.length);
      return range(side).map((i) =>
        range(side).map((j) => itemOf(item, shape, i + j, 2 * side - 1)),
      );
    },
    simpler: (grid) => [
      ...cuts(grid.length, 1).map(([from, count]) => grid.toSpliced(from, count)),
      ...cuts(grid[0].length, 1).map(([from, count]) =>
        grid.map((row) => row.toSpliced(from, count)),
      ),
      ...(grid.length * grid[0].length > MOST_PLACES ? [] : grid).flatMap((row, i) =>
        row.flatMap((each, j) => item.simpler(each).map((less) => grid.with(i, row.with(j, less)))),
      ),
    ],
    size: (grid) => sum(grid.flat(), (each) => ITEM_SIZE + item.size(each)),
  };
}

/** An object with a domain for each of its fields. */
export function recordsOf<T extends object>(fields: {
  [Name in keyof T]: Domain<T[Name]>;
}): Domain<T> {
  const named = Object.entries(fields) as [keyof T, Domain<unknown>][];
  return {
    small: () =>
      named.reduce(
        (records, [name, domain]) =>
          cross(records, domain.small(), (record, value) => ({ ...record, [name]: value })),
        [{} as T],
      ),
    random: (draw, scale) =>
      Object.fromEntries(named.map(([name, domain]) => [name, domain.random(draw, scale)])) as T,
    shaped(shape) {
      const entries = named.map(([name, domain]) => [name, domain.shaped(shape)]);
      return entries.every(([, value]) => value !== undefined)
        ? Object.fromEntries(entries)
        : undefined;
    },
    simpler: (record) =>
      named.flatMap(([name, domain]) =>
        domain.simpler(record[name]).map((value) => ({ ...record, [name]: value })),
      ),
    size: (record) => sum(named, ([name, domain]) => domain.size(record[name])),
  };
}

export function only<T>(domain: Domain<T>, isLegal: (value: T) => boolean): Domain<T> {
  return {
    ...domain,
    small: () => domain.small().filter(isLegal),
    random(draw, scale) {
      // Where few large values are legal, a smaller one will be.
      for (; ; scale *= 0.98) {
        const value = domain.random(draw, scale);
        if (isLegal(value)) return value;
      }
    },
    shaped(shape) {
      for (const length of range(shape.length, -0.01, -0.05)) {
        const value = domain.shaped({ ...shape, length: Math.max(0, length) });
        if (value !== undefined && isLegal(value)) return value;
      }
    },
    simpler: (value) => domain.simpler(value).filter(isLegal),
  };
}

/** Lists of positive numbers in which none comes twice. */
export function distinct(lists: Domain<number[]>): Domain<number[]> {
  return {
    ...only(lists, (list) => new Set(list).size === list.length),
    // A repeat moves to the nearest free number, away from the end of the span that it is near.
    shaped(shape) {
      const [list = [], taken] = [lists.shaped(shape), new Set<number>()];
      for (let item of list) {
        const step = item > list.length ? -1 : 1;
        while (taken.has(item)) item += step;
        taken.add(item);
      }
      return [...taken];
    },
  };
}

/** The same values in another shape, such as a list of items as two lists. */
export function converted<A, B>(domain: Domain<A>, to: (a: A) => B, from: (b: B) => A): Domain<B> {
  return {
    small: () => domain.small().map((each) => to(each)),
    random: (draw, scale) => to(domain.random(draw, scale)),
    shaped(shape) {
      const value = domain.shaped(shape);
      return value === undefined ? undefined : to(value);
    },
    simpler: (value) => domain.simpler(from(value)).map((each) => to(each)),
    size: (value) => domain.size(from(value)),
  };
}

function tuples<T>(items: T[], length: number): T[][] {
  return length === 0
    ? [[]]
    : cross(tuples(items, length - 1), items, (rest, last) => [...rest, last]);
}

/** Stretches to leave out of a list, the longest first, such that `least` items stay. */
function cuts(length: number, least: number): [from: number, count: number][] {
  const counts = new Set([length >> 1, length >> 2, length >> 4, 2, 1]);
  const stride = Math.ceil(length / MOST_PLACES);
  return [...counts]
    .filter((count) => count > 0 && length - count >= least)
    .flatMap((count) =>
      range(0, length - count + 1, count > 2 ? count : stride).map((from): [number, number] => [
        from,
        count,
      ]),
    );
}
