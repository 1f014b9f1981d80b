// Sets the base cases that a `for` line leaves out. For `dp[0][j] = 1`, one loop over j is enough.
import type { Assumption } from '../analyse/assumptions';
import type { Claim } from '../analyse/linear';
import { nestsOf } from '../analyse/nests';
import { surveyOf, surveyTable } from '../analyse/survey';
import type { Symbols } from '../analyse/symbols';
import {
  allOf,
  cellsIn,
  compared,
  conjunctsOf,
  type Expr,
  namesIn,
  node,
  rangeOf,
  shifted,
} from '../expression';
import { type Branch, indexesIn, type Table } from '../formula';
import { printed } from '../print/text';
import { type Bound, claimOf } from './bounds';
import { endOf, loopsThrough, variableOf } from './loops';
import { type Pass, passOf, visitOf } from './pass';

/** By axis: the one value that a branch allows its index, if that is plain to see. */
type Pins = (Expr | undefined)[];

export class Bases {
  constructor(
    private readonly symbols: Symbols,
    private readonly table: Table,
    private readonly bounds: Bound[],
    private readonly given: Claim[],
    private readonly assumed: Assumption[],
  ) {}

  /** Undefined if they might fail at a cell that no run would come to. */
  passesFor(branches: Branch[]): Pass[] | undefined {
    const passes = this.planned(branches);
    return passes.every((pass) => this.isSafe(pass)) ? passes : undefined;
  }

  private isSafe({ loops, branches }: Pass): boolean {
    const { symbols, table } = this;
    const [cell] = cellsIn(loops);
    const { indexes, facts } = visitOf(symbols, loops, cell);
    const tried = branches(table, cell);
    return surveyTable(symbols, table, indexes)
      .flatMap(({ branch, guard, value }) => {
        const own = tried.find((each) => each.value === branch.value);
        return own ? [...guard.demands, ...(own.isUsed ? value.demands : [])] : [];
      })
      .every((demand) =>
        symbols.prover.proves(
          demand.claim,
          [...demand.facts, ...facts, ...this.given],
          this.assumed,
        ),
      );
  }

  private planned(branches: Branch[]): Pass[] {
    const { symbols, table, bounds } = this;
    const values = branches.map(({ value }) => value);
    const pins = branches.map((branch) => this.pinsOf(branch));
    if (pins.every((own) => own.some(Boolean)))
      return pins.map((own, at) => passOf(symbols, this.loopsFor(values[at], own), values));
    const everywhere = loopsThrough(symbols, bounds, [table], nestsOf(table.indexes.length)[0]);
    return [passOf(symbols, everywhere, values)];
  }

  private pinsOf({ owner, guard }: Branch): Pins {
    const { symbols } = this;
    const axes = new Map(indexesIn(owner));
    const isFixed = (value: Expr): boolean =>
      !namesIn(value).some((name) => axes.has(name)) &&
      symbols.typing.of(value).kind === 'number' &&
      surveyOf(symbols, value, symbols.globals, []).demands.length === 0;
    const equations = (guard ? conjunctsOf(guard) : []).filter(
      (test) => test.kind === 'comparison' && String(test.operators) === '==',
    );
    return this.table.indexes.map(
      (_, axis) =>
        equations.find(
          ({ parts: [index, value] }) =>
            index.kind === 'name' && axes.get(index.name) === axis && isFixed(value),
        )?.parts[1],
    );
  }

  /** Through the indexes that are not pinned, round the cells that may have this value. */
  private loopsFor(value: Expr, pins: Pins): Expr {
    const { symbols, table, bounds } = this;
    const indexes = pins.map((pin, axis) => pin ?? variableOf([table], axis));
    const cell = node({ kind: 'cell', table }, indexes);
    const ranges = pins.map((_, axis) =>
      ([-1, 1] as const).map((side) => endOf(bounds, table, axis, side)),
    );
    const round = (inner: Expr): Expr => {
      const loops = ranges.reduceRight((body, [low, high], axis) => {
        const names = [printed(indexes[axis])];
        return pins[axis] ? body : node({ kind: 'for', names }, [rangeOf(low, high), body]);
      }, inner);
      symbols.typing.of(loops);
      return loops;
    };

    // The corner of a table belongs to the first of its two borders.
    for (const [axis, [low]] of ranges.entries()) {
      const first = node({ kind: 'cell', table }, indexes.with(axis, low));
      if (!pins[axis] && !this.mayHave(value, round(first), first))
        ranges[axis][0] = shifted(low, 1);
    }
    const [list, fits] = [node({ kind: 'list' }, [cell]), this.fitting(round(cell), cell)];
    return round(fits ? node({ kind: 'when' }, [fits, list]) : list);
  }

  private mayHave(value: Expr, loops: Expr, cell: Expr): boolean {
    const { symbols } = this;
    const { indexes, facts } = visitOf(symbols, loops, cell);
    return surveyTable(symbols, this.table, indexes).some(
      (each) =>
        each.branch.value === value && symbols.prover.isPossible([...each.facts, ...facts], []),
    );
  }

  /** The test that a cell is within the bounds, unless it always is. A small input may have no `dp[1]`. */
  private fitting(loops: Expr, cell: Expr): Expr | undefined {
    const { symbols } = this;
    const { indexes, facts } = visitOf(symbols, loops, cell);
    const doubtful = this.bounds.filter(
      (bound) =>
        bound.table === this.table &&
        !symbols.prover.proves(
          claimOf(symbols, bound, indexes),
          [...facts, ...this.given],
          this.assumed,
        ),
    );
    return allOf(
      doubtful.map(({ axis, side, base, offset }) => {
        const end = typeof base === 'number' ? cell.parts[base] : base;
        return compared(end, side > 0 ? '>=' : '<=', shifted(cell.parts[axis], -offset));
      }),
    );
  }
}
