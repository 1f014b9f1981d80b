// Finds bounds for each table that hold on every input. A program can then keep it in an array and,
// without a `for` line, fill every cell within the bounds, needed or not.
import type { Assumption } from '../analyse/assumptions';
import { ANYTHING, type Claim, type Linear } from '../analyse/linear';
import {
  type Demand,
  readsIn,
  type ReadSite,
  type Survey,
  surveyOf,
  surveyTable,
  survival,
} from '../analyse/survey';
import type { Symbols } from '../analyse/symbols';
import { cellsIn, type Expr, readsCells } from '../expression';
import { type Branch, branchesOf, type Formula, type Table } from '../formula';
import { type Bound, claimOf, SLACK } from './bounds';

/** The branches that read no cell, and come before any condition that does. */
export function baseBranches(table: Table): Branch[] {
  const branches = branchesOf(table);
  const end = branches.findIndex(({ guard }) => guard && readsCells(guard));
  const tried = end < 0 ? branches : branches.slice(0, end);
  return tried.filter(({ value }) => !readsCells(value));
}

export const orderOf = ({ orders }: Formula, table: Table): Expr | undefined =>
  orders.find((order) => cellsIn(order).some((cell) => cell.table.number === table.number));

/** What is done for some of a table's cells. */
interface Work extends Omit<Survey, 'choices'> {
  /** If it is done for every cell within a table's bounds: that table, and the cell's indexes. */
  within?: { table: Table; indexes: Linear[] };
}

export class Region {
  private readonly works: Work[];

  /** `given` holds wherever the tables are filled at all. `answer` is what is then worked out. */
  constructor(
    private readonly formula: Formula,
    private readonly symbols: Symbols,
    answer: Expr,
    readonly given: Claim[],
  ) {
    const { tables, orders } = formula;
    const readsOf = (expr: Expr): ReadSite[] => surveyOf(symbols, expr, symbols.globals, []).reads;
    const visits = orders.flatMap(readsOf);
    // A `for` line's cells are the very ones that a run works out, so nothing in them can fail.
    const looped = visits.flatMap(({ table, indexes, facts }) =>
      readsIn(surveyTable(symbols, tables[table], indexes)).map((read) => ({
        ...read,
        facts: [...read.facts, ...facts],
      })),
    );
    // For the same reason, none of these reads is of a cell whose first steps would fail.
    const made = [...readsOf(answer), ...looped].map((read) => ({
      ...read,
      facts: [...read.facts, survival(symbols, tables[read.table], read.indexes)],
    }));
    this.works = [
      { reads: [...made, ...visits], demands: [] },
      ...tables.flatMap((table) => this.workIn(table)),
    ];
  }

  /** Every read that a run may make of a table, or a `for` line of it. */
  get reads(): ReadSite[] {
    return this.works.flatMap(({ reads }) => reads);
  }

  factsOf(bounds: Bound[], table: Table, indexes: Linear[]): Claim[] {
    return [
      ...bounds
        .filter((bound) => bound.table === table)
        .map((bound) => claimOf(this.symbols, bound, indexes)),
      ...this.given,
    ];
  }

  /** Loosens or drops bounds until every read from a cell within them is within them too. */
  *closed(guesses: Bound[], assumed: Assumption[]): Generator<number, Bound[], void> {
    let bounds = guesses;
    for (let isSettled = false; !isSettled;) {
      isSettled = true;
      for (const guess of bounds) {
        if (this.keeps(guess, bounds, assumed)) continue;
        const looser = { ...guess, offset: guess.offset + guess.side };
        bounds = bounds.flatMap((each) =>
          each !== guess ? each : Math.abs(looser.offset) > SLACK ? [] : looser,
        );
        isSettled = false;
        yield 0;
      }
    }
    return bounds;
  }

  /** Whether each axis has both its ends, no read leaves the bounds, and nothing within them fails. */
  isSound(bounds: Bound[], assumed: Assumption[]): boolean {
    const { symbols, formula } = this;
    const ends = bounds.flatMap(({ table, axis, side, base }) =>
      typeof base === 'number' ? [] : { key: `${table.number} ${axis} ${side}`, base },
    );
    if (
      new Set(ends.map(({ key }) => key)).size <
      2 * formula.tables.flatMap(({ indexes }) => indexes).length
    )
      return false;

    const holds = ({ claim, facts }: Demand, more: Claim[]): boolean =>
      symbols.prover.proves(claim, [...facts, ...more], assumed);
    return (
      bounds.every((bound) => this.keeps(bound, bounds, assumed)) &&
      this.works.every((work) =>
        work.demands.every((demand) => holds(demand, this.premiseOf(work, bounds))),
      ) &&
      ends.every(({ base }) =>
        surveyOf(symbols, base, symbols.globals, []).demands.every((demand) =>
          holds(demand, this.given),
        ),
      )
    );
  }

  private keeps(bound: Bound, bounds: Bound[], assumed: Assumption[]): boolean {
    return this.works.every((work) =>
      work.reads.every(({ table, indexes, facts }) => {
        const claim =
          table === bound.table.number ? claimOf(this.symbols, bound, indexes) : ANYTHING;
        return this.symbols.prover.proves(
          claim,
          [...facts, ...this.premiseOf(work, bounds)],
          assumed,
        );
      }),
    );
  }

  private premiseOf({ within }: Work, bounds: Bound[]): Claim[] {
    return within ? this.factsOf(bounds, within.table, within.indexes) : this.given;
  }

  /** A table with a `for` line is not filled throughout its bounds, so it has no such work. */
  private workIn(table: Table): Work[] {
    if (orderOf(this.formula, table)) return [];
    const indexes = table.indexes.map(() => this.symbols.prover.fresh());
    const branches = surveyTable(this.symbols, table, indexes);
    const demands = branches.flatMap(({ guard, value }) => [...guard.demands, ...value.demands]);
    return [{ within: { table, indexes }, reads: readsIn(branches), demands }];
  }
}
