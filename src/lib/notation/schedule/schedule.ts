// The arrays and loops of a bottom-up program that is right on every input, if they can be found.
import { range } from 'd3';
import {
  type Assumption,
  assumptionsAbout,
  fewestOf,
  sampleOf,
  strongestOf,
} from '../analyse/assumptions';
import { Bearings, neededFirst } from '../analyse/bearings';
import { atLeast, equal, ZERO } from '../analyse/linear';
import { allows, type Nest, nestsOf } from '../analyse/nests';
import { withPositiveCells } from '../analyse/positive';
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
  nodesIn,
  shifted,
  smallNumber,
  withInnermost,
} from '../expression';
import { type Formula, groupsOf, type Table } from '../formula';
import { printed } from '../print/text';
import { extentsOf } from '../run/extents';
import type { Run } from '../run/solve';
import { Bases } from './bases';
import { type Bound, guessBounds } from './bounds';
import { type Exit, exitsOf } from './exits';
import { endOf, loopsThrough } from './loops';
import { membership } from './membership';
import { nonEmptyIn } from './non-empty';
import { type Pass, passOf } from './pass';
import { baseBranches, orderOf, Region } from './region';

export interface Schedule {
  exits: Exit[];
  answer: Expr;
  /** By table and axis: the index that is kept at place 0, and how many places there are. */
  arrays: { first: Expr; size: Expr }[][];
  passes: Pass[];
  assumptions: Assumption[];
  /** Each `min` or `max` of a loop that is sure to have a turn. */
  nonEmpty: Set<Expr>;
}

type Search<T> = Generator<number, T | undefined, void>;

/** It assumes only what holds in this run and in each of the `others`. */
export function* scheduleOf(run: Run, others: Run[] = []): Search<Schedule> {
  const found = yield* scheduleWith(new Symbols(run), run, others);
  const wiser = !found && withPositiveCells(run);
  return wiser ? yield* scheduleWith(wiser, run, others) : found;
}

function* scheduleWith(symbols: Symbols, run: Run, others: Run[]): Search<Schedule> {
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

  // What is mild and holds on all of a problem's inputs costs nothing to assume.
  const free = others.length > 0 ? all.filter(({ boldness }) => boldness <= 1) : [];

  let found: Schedule | undefined;
  for (const boldness of range(4)) {
    const schedule = yield* scheduler.schedule(
      guesses,
      all.filter((each) => each.boldness <= boldness),
      free,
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

  /** It assumes as few of `granted` as it can, and those of `free` that save it a test. */
  *schedule(guesses: Bound[], granted: Assumption[], free: Assumption[]): Search<Schedule> {
    const { region } = this;
    let bounds = yield* region.closed(guesses, granted);
    const passesOf = this.passes.bind(this);
    function* passesWith(tried: Bound[], assumed: Assumption[]): Search<Pass[]> {
      yield 0;
      return region.isSound(tried, assumed) ? yield* passesOf(tried, assumed) : undefined;
    }
    if (!(yield* passesWith(bounds, granted))) return undefined;
    for (const bound of bounds.toReversed()) {
      const rest = bounds.filter((each) => each !== bound);
      if (yield* passesWith(rest, granted)) bounds = rest;
    }
    const needed = (yield* fewestOf(granted, function* (assumed) {
      return Boolean(yield* passesWith(bounds, assumed));
    })) as Assumption[];

    const planWith = (more: Assumption[]): Search<Schedule> =>
      this.plan(bounds, strongestOf([...needed, ...more]));
    const fewest = testsIn(yield* planWith(free));
    const helpful = yield* fewestOf(free, function* (more) {
      return testsIn(yield* planWith(more)) <= fewest;
    });
    return yield* planWith(helpful ?? []);
  }

  private *plan(bounds: Bound[], assumptions: Assumption[]): Search<Schedule> {
    const { formula } = this.run;
    const passes = yield* this.passes(bounds, assumptions);
    if (!passes) return undefined;
    const arrays = formula.tables.map((table) =>
      table.indexes.map((_, axis) => this.arrayOf(bounds, table, axis, assumptions)),
    );
    const plan = { exits: this.split.exits, answer: this.split.rest, arrays, passes, assumptions };
    return { ...plan, nonEmpty: nonEmptyIn(this.symbols, formula, plan, this.region.given) };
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

  /** The bounds must be sound. */
  private *passes(bounds: Bound[], assumed: Assumption[]): Search<Pass[]> {
    const { formula } = this.run;
    const passes: Pass[] = [];
    for (const tables of filledTogether(formula)) {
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
      possible.together && [
        passOf(this.symbols, loopsThrough(this.symbols, bounds, possible.together, nest)),
      ]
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
      const needed = baseBranches(table).filter(({ value }) =>
        leftOut.some(({ branch }) => branch.value === value),
      );
      const own = new Bases(symbols, table, bounds, region.given, assumed).passesFor(needed);
      if (!own) return undefined;
      passes.push(...own);
    }
    return [
      ...passes,
      passOf(
        symbols,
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
}

/** For comparing two plans: the conditions among its loops, less the checks for infinity that it saves. */
function testsIn(schedule: Schedule | undefined): number {
  if (!schedule) return Infinity;
  const pieces = schedule.passes.flatMap(({ loops }) => nodesIn(loops));
  return pieces.filter(({ kind }) => kind === 'when').length - schedule.nonEmpty.size;
}

/** Tables that share a `for` line are filled in one nest of loops, as a run fills them. */
function filledTogether(formula: Formula): Table[][] {
  const joined: Table[][] = [];
  for (const tables of groupsOf(formula)) {
    const [order, last] = [orderOf(formula, tables[0]), joined.at(-1)];
    const isAlike = (other: Table): boolean =>
      orderOf(formula, other) === order && other.indexes.length === tables[0].indexes.length;
    if (order && last?.every(isAlike)) last.push(...tables);
    else joined.push(tables);
  }
  return joined;
}

function alwaysReads(expr: Expr): boolean {
  const [first, ...rest] = expr.parts;
  if (expr.kind === 'cell' || (first && alwaysReads(first))) return true;
  if (expr.kind === 'choice') return rest.every(alwaysReads);
  const isLazy =
    isClause(expr) || expr.kind === 'logic' || (expr.kind === 'comparison' && rest.length > 1);
  return !isLazy && rest.some(alwaysReads);
}
