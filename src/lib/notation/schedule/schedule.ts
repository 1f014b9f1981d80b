// The arrays and loops of a bottom-up program that is right on every input, if they can be found.
import { range } from 'd3';
import { type Assumption, assumptionsAbout, fewestOf, sampleOf } from '../analyse/assumptions';
import { Bearings, neededFirst } from '../analyse/bearings';
import { atLeast, type Claim, equal, ZERO } from '../analyse/linear';
import { allows, type Nest, nestsOf } from '../analyse/nests';
import { readsIn, type ReadSite, surveyOf, surveyTable } from '../analyse/survey';
import { Symbols } from '../analyse/symbols';
import { isWide } from '../analyse/type';
import {
  arithmetic,
  cellsIn,
  type Expr,
  innermost,
  isClause,
  literal,
  node,
  shifted,
  smallNumber,
  withInnermost,
} from '../expression';
import { type Branch, branchesOf, groupsOf, type Table } from '../formula';
import { printed } from '../print/text';
import { extentsOf } from '../run/extents';
import type { Run } from '../run/solve';
import { type Bound, guessBounds } from './bounds';
import { type Exit, exitsOf } from './exits';
import { endOf, loopsThrough } from './loops';
import { membership } from './membership';
import { baseBranches, orderOf, Region } from './region';

/** Loops round a list of cells, each of which is worked out. */
export interface Pass {
  loops: Expr;
  /** The branches to try for one of those cells. One that is not `isUsed` only keeps later ones from fitting. */
  branches(table: Table, cell: Expr): (Branch & { isUsed: boolean })[];
}

export interface Schedule {
  exits: Exit[];
  answer: Expr;
  /** By table and axis: the index that is kept at place 0, and how many places there are. */
  arrays: { first: Expr; size: Expr }[][];
  passes: Pass[];
  assumptions: Assumption[];
}

type Search<T> = Generator<number, T | undefined, void>;

/** It assumes only what holds in this run and in each of the `others`. */
export function* scheduleOf(run: Run, others: Run[] = []): Search<Schedule> {
  const symbols = new Symbols(run);
  if (isWide(symbols.typing.index)) return undefined;
  const scheduler = new Scheduler(run, symbols);
  const guesses = guessBounds(run, symbols);
  const measures = symbols.prover.measures();
  // That every vertex is less than `n` is likely meant, but not that it is less than `dst`.
  const indexes = cellsIn(run.formula.answer).flatMap(({ parts }) =>
    parts.map((index) => printed(index)),
  );
  const all = assumptionsAbout(measures, [run, ...others].map(sampleOf), -Infinity).filter(
    ({ larger, boldness }) => boldness < 3 || !indexes.includes(larger.name),
  );
  const lows = extentsOf(run)
    .flat()
    .map(([low]) => low);
  const isPlain = ({ arrays }: Schedule): boolean =>
    arrays.flat().every(({ first }, at) => lows[at] < 0 || smallNumber(first) === 0);

  let found: Schedule | undefined;
  for (const boldness of range(4)) {
    const schedule = yield* scheduler.schedule(
      guesses,
      all.filter((each) => each.boldness <= boldness),
    );
    // To allow for an empty input, an array may have to begin at −1. It is plainer to assume none.
    if (schedule && isPlain(schedule)) return schedule;
    found ??= schedule;
    if (found && boldness > 0) return found;
  }
}

class Scheduler {
  private readonly region: Region;
  private readonly split: ReturnType<typeof exitsOf>;

  constructor(
    private readonly run: Run,
    private readonly symbols: Symbols,
  ) {
    this.split = exitsOf(run.formula.answer, symbols.typing);
    const given = this.split.exits.map(({ condition, truth }) =>
      symbols.factOf(condition, !truth, symbols.globals),
    );
    this.region = new Region(run.formula, symbols, this.split.rest, given);
  }

  *schedule(guesses: Bound[], granted: Assumption[]): Search<Schedule> {
    const { region } = this;
    let bounds = yield* region.closed(guesses, granted);
    const passesWith = (tried: Bound[], assumed: Assumption[]): Search<Pass[]> =>
      this.passes(tried, assumed);
    if (!(yield* passesWith(bounds, granted))) return undefined;
    for (const bound of bounds.toReversed()) {
      const rest = bounds.filter((each) => each !== bound);
      if (yield* passesWith(rest, granted)) bounds = rest;
    }
    const assumptions = (yield* fewestOf(granted, function* (assumed) {
      return Boolean(yield* passesWith(bounds, assumed));
    })) as Assumption[];

    const arrays = this.run.formula.tables.map((table) =>
      table.indexes.map((_, axis) => this.arrayOf(bounds, table, axis, assumptions)),
    );
    const passes = (yield* passesWith(bounds, assumptions)) as Pass[];
    return { exits: this.split.exits, answer: this.split.rest, arrays, passes, assumptions };
  }

  private arrayOf(
    bounds: Bound[],
    table: Table,
    axis: number,
    assumed: Assumption[],
  ): Schedule['arrays'][0][0] {
    const { symbols } = this;
    const [low, high] = [endOf(bounds, table, axis, -1), endOf(bounds, table, axis, 1)];
    // A table that counts from 1 leaves place 0 empty, as books do.
    const start = smallNumber(low);
    const first = start === undefined ? low : literal(Math.min(0, start));
    const size =
      start === undefined
        ? shifted(arithmetic(high, '-', low), 1)
        : shifted(high, 1 - Math.min(0, start));
    const isSafe = symbols.prover.proves(
      atLeast(symbols.sumOf(size), ZERO),
      this.region.given,
      assumed,
    );
    const safe = isSafe ? size : node({ kind: 'fold', name: 'max' }, [literal(0), size]);
    symbols.typing.of(safe);
    return { first, size: safe };
  }

  private *passes(bounds: Bound[], assumed: Assumption[]): Search<Pass[]> {
    const { formula } = this.run;
    yield 0;
    if (!this.region.isSound(bounds, assumed)) return undefined;
    const passes: Pass[] = [];
    for (const tables of groupsOf(formula)) {
      const order = orderOf(formula, tables[0]);
      const isAlike = (table: Table): boolean =>
        orderOf(formula, table) === order && table.indexes.length === tables[0].indexes.length;
      if (!tables.every(isAlike)) return undefined;
      const own = order
        ? this.written(order, tables, bounds, assumed)
        : yield* this.derived(tables, bounds, assumed);
      if (!own) return undefined;
      passes.push(...own);
    }
    return passes;
  }

  private *derived(tables: Table[], bounds: Bound[], assumed: Assumption[]): Search<Pass[]> {
    const bearings = new Bearings(this.symbols, tables, (table, indexes) =>
      this.region.factsOf(bounds, table, indexes),
    );
    const possible = yield* bearings.possible(assumed);
    const nest: Nest | undefined = nestsOf(tables[0].indexes.length).find((each) =>
      allows(each, possible.bearings),
    );
    return (
      nest &&
      possible.together && [this.pass(loopsThrough(this.symbols, bounds, possible.together, nest))]
    );
  }

  /** The writer's own loops, after the base cases that they leave out. */
  private written(
    order: Expr,
    tables: Table[],
    bounds: Bound[],
    assumed: Assumption[],
  ): Pass[] | undefined {
    const { symbols, region } = this;
    const { prover } = symbols;
    const isOwn = ({ table }: ReadSite): boolean => tables.some(({ number }) => number === table);
    const visits = surveyOf(symbols, order, symbols.globals, [])
      .reads.map((visit, at) => ({ ...visit, cell: innermost(order).parts[at] }))
      .filter(isOwn);
    const mayRead = (a: ReadSite, b: ReadSite): boolean =>
      a !== b &&
      readsIn(surveyTable(symbols, this.run.formula.tables[a.table], a.indexes)).some(
        ({ table, indexes, facts }) =>
          table === b.table &&
          prover.isPossible(
            [...indexes.map((index, axis) => equal(index, b.indexes[axis])), ...facts, ...a.facts],
            assumed,
          ),
      );
    const turn = neededFirst(visits, mayRead);
    if (!turn) return undefined;

    const passes: Pass[] = [];
    for (const table of tables) {
      const bases = baseBranches(table).map(({ value }) => value);
      const leftOut = region.reads
        .filter((read) => read.table === table.number)
        .flatMap(({ indexes, facts }) => {
          const isLooped = membership(symbols, order, table.number, indexes) ?? { any: [] };
          return surveyTable(symbols, table, indexes).filter(
            (each) => !prover.proves(isLooped, [...each.facts, ...facts, ...region.given], assumed),
          );
        });
      // A cell whose loop happens to be empty is a base case to a run, but this program would not set it.
      if (leftOut.some(({ branch: { value } }) => !bases.includes(value) && !alwaysReads(value)))
        return undefined;
      if (!leftOut.some(({ branch }) => bases.includes(branch.value))) continue;
      const branches = branchesOf(table).map((branch) => ({
        ...branch,
        isUsed: bases.includes(branch.value),
      }));
      passes.push({
        loops: loopsThrough(symbols, bounds, [table], nestsOf(table.indexes.length)[0]),
        branches: () => branches.slice(0, branches.findLastIndex(({ isUsed }) => isUsed) + 1),
      });
    }
    return [
      ...passes,
      this.pass(
        withInnermost(
          order,
          node(
            { kind: 'list' },
            turn.map(({ cell }) => cell),
          ),
        ),
      ),
    ];
  }

  /** It leaves out the branches that no turn of the loops can come to, and a last test that cannot fail. */
  private pass(loops: Expr): Pass {
    const { symbols } = this;
    const branches = (table: Table, cell: Expr): ReturnType<Pass['branches']> => {
      const { indexes, facts } = surveyOf(symbols, loops, symbols.globals, []).reads[
        cellsIn(loops).findIndex((each) => each === cell)
      ];
      const isPossible = (claims: Claim[]): boolean =>
        symbols.prover.isPossible([...claims, ...facts], []);
      const possible = surveyTable(symbols, table, indexes).filter((each) =>
        isPossible(each.facts),
      );
      return possible.map(({ branch, missed }, at) => {
        const isSure = at === possible.length - 1 && !isPossible(missed);
        return { ...branch, guard: isSure ? undefined : branch.guard, isUsed: true };
      });
    };
    return { loops, branches };
  }
}

function alwaysReads(expr: Expr): boolean {
  const [first, ...rest] = expr.parts;
  if (expr.kind === 'cell' || (first && alwaysReads(first))) return true;
  if (expr.kind === 'choice') return rest.every(alwaysReads);
  const isLazy =
    isClause(expr) || expr.kind === 'logic' || (expr.kind === 'comparison' && rest.length > 1);
  return !isLazy && rest.some(alwaysReads);
}
