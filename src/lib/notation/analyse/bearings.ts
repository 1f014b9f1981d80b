// Where the cells that a group of tables reads can lie on any input, from the indexes alone.
import { range } from 'd3';
import type { Table } from '../formula';
import type { Bearing } from '../run/reach';
import type { Assumption, Measure } from './assumptions';
import { atLeast, type Claim, constant, equal, type Linear, minus, scaled, ZERO } from './linear';
import { readsIn, surveyTable } from './survey';
import type { Symbols } from './symbols';

/** A cell that reads further away than this is not worth folding. */
const FURTHEST = 8;

interface Link {
  reader: Table;
  read: Table;
  /** For each axis: the index that is read, less the reader's own. */
  gaps: Linear[];
  facts: Claim[];
}

export interface Possible {
  /** Every bearing that a read may have. Some of them may never happen. */
  bearings: Bearing[];
  /** An order of the tables for cells at the same indexes. Undefined if those may form a cycle. */
  together: Table[] | undefined;
}

export class Bearings {
  private readonly links: Link[];
  private readonly known = new Map<string, Possible>();
  private readonly met: Assumption[] = [];

  /** The tables have the same number of indexes. `premise` says what is known of a cell's. */
  constructor(
    private readonly symbols: Symbols,
    private readonly tables: Table[],
    premise: (table: Table, indexes: Linear[]) => Claim[],
  ) {
    const own = tables[0].indexes.map(() =>
      symbols.prover.classify(symbols.prover.fresh(), { kind: 'indexes', name: '' }),
    );
    this.links = tables.flatMap((reader) =>
      readsIn(surveyTable(symbols, reader, own)).flatMap(({ table, indexes, facts }) => {
        const read = tables.find(({ number }) => number === table);
        if (!read) return [];
        return {
          reader,
          read,
          gaps: indexes.map((index, axis) => minus(index, own[axis])),
          facts: [...facts, ...premise(reader, own)],
        };
      }),
    );
  }

  get isEmpty(): boolean {
    return this.links.length === 0;
  }

  /** What an assumption would have to be about to make any difference. */
  get measures(): Measure[] {
    return this.symbols.prover.measures(
      this.links.flatMap(({ gaps, facts }) => [...gaps.map((gap) => atLeast(gap, ZERO)), ...facts]),
    );
  }

  *possible(assumed: Assumption[]): Generator<number, Possible, void> {
    this.met.push(...assumed.filter((each) => !this.met.includes(each)));
    const key = String(assumed.map((each) => this.met.indexOf(each)));
    const known = this.known.get(key);
    if (known) return known;

    const [bearings, level]: [Map<string, Bearing>, Link[]] = [new Map(), []];
    for (const link of this.links) {
      const own = this.bearingsOf(link.gaps, link.facts, assumed);
      for (const bearing of own) bearings.set(String(bearing), bearing);
      if (own.some((bearing) => !bearing.some(Boolean))) level.push(link);
      yield 0;
    }
    const needs = (a: Table, b: Table): boolean =>
      level.some(({ reader, read }) => reader === a && read === b);
    const possible = {
      bearings: [...bearings.values()],
      together: neededFirst(this.tables, needs),
    };
    this.known.set(key, possible);
    return possible;
  }

  /** The furthest that a read can be along an axis. Undefined if no small limit can be proved. */
  *distance(axis: number, assumed: Assumption[]): Generator<number, number | undefined, void> {
    let distance = 0;
    for (const { gaps, facts } of this.links) {
      const isWithin = (most: number): boolean =>
        this.symbols.prover.proves(
          { all: [1, -1].map((sign) => atLeast(constant(most), scaled(gaps[axis], sign))) },
          facts,
          assumed,
        );
      if (!isWithin(FURTHEST)) return undefined;
      distance = range(distance, FURTHEST).find(isWithin) ?? FURTHEST;
      yield 0;
    }
    return distance;
  }

  private bearingsOf([gap, ...rest]: Linear[], facts: Claim[], assumed: Assumption[]): Bearing[] {
    if (!gap) return [[]];
    return ([-1, 0, 1] as const).flatMap((sign) => {
      const all = [sign === 0 ? equal(gap, ZERO) : atLeast(scaled(gap, sign), ZERO, 1), ...facts];
      if (!this.symbols.prover.isPossible(all, assumed)) return [];
      return this.bearingsOf(rest, all, assumed).map((inner) => [sign, ...inner]);
    });
  }
}

/** An order in which nothing comes before what it needs. Undefined if there is none. */
export function neededFirst<T>(items: T[], needs: (a: T, b: T) => boolean): T[] | undefined {
  if (items.length === 0) return [];
  const first = items.find((item) => !items.some((other) => needs(item, other)));
  const rest =
    first &&
    neededFirst(
      items.filter((item) => item !== first),
      needs,
    );
  return first && rest && [first, ...rest];
}
