// Which loop orders work, and how little memory is enough. What one run read proves nothing about
// other inputs, so a finding has a proof only if it follows from the indexes.
import { least } from 'd3';
import { cellsIn, namesIn, nodesIn } from '../expression';
import { groupsOf, type Table } from '../formula';
import { printed } from '../print/text';
import { extentsOf } from '../run/extents';
import type { Bearing, Witness } from '../run/reach';
import type { Run } from '../run/solve';
import { type Assumption, assumptionsAbout, fewestOf, sampleOf } from './assumptions';
import { Bearings } from './bearings';
import {
  allows,
  depthNeeded,
  isInside,
  isOverwritten,
  type Nest,
  nestsOf,
  timingOf,
} from './nests';
import { Symbols } from './symbols';

/** Without a proof, no more rows than this are called a saving. */
const FEW = 3;

/** What a proof assumes. Undefined if there is none, so that the finding is about this input only. */
export type Proof = Assumption[] | undefined;
type Finding<T> = Generator<number, T, void>;

export interface Verdict {
  /** Undefined stands for going by the length of the range from the first index to the second. */
  nest: Nest | undefined;
  proof: Proof;
  /** A read of this run that the order would make too early. */
  broken: Witness | undefined;
}

export interface Orders {
  tables: Table[];
  verdicts: Verdict[];
  /** The plainest order that works. Its loops past `depth` may run either way. */
  best: { nest: Nest; proof: Proof; depth: number; together: boolean } | undefined;
}

export interface Folding {
  nest: Nest;
  proof: Proof;
  /** How many values of the outer index have their cells kept. */
  kept: number;
  /** The one row is written over where it stands. */
  inPlace: boolean;
  /** It is so whichever way the inner loops run. */
  isFree: boolean;
  /** One row that goes wrong on this input: the other way round or, where two are needed, at all. */
  wrong: { nest: Nest; witness: Witness } | undefined;
  /** The answer may need a cell that is gone by the end. */
  losesAnswer: boolean;
}

export interface Findings {
  /** For each group of tables that read each other. */
  orders: Orders[];
  /** For the group that no other reads. */
  folding: Folding | undefined;
}

/** Tables that read each other, with what is proved of their reads and what was seen of them. */
class Group {
  readonly bearings: Bearings;
  readonly witnesses: Witness[];
  private readonly assumptions: Assumption[];

  constructor(
    readonly run: Run,
    symbols: Symbols,
    readonly tables: Table[],
    readonly number: number,
  ) {
    this.bearings = new Bearings(symbols, tables, () => []);
    this.witnesses = run.reach.witnesses(number);
    const lowest = Math.min(
      ...tables.flatMap((table) => extentsOf(run)[table.number].map(([low]) => low)),
    );
    const all = assumptionsAbout(this.bearings.measures, [sampleOf(run)], lowest);
    this.assumptions = all.filter(({ smaller, larger }) => !smaller && larger.kind !== 'column');
  }

  get seen(): Bearing[] {
    return this.witnesses.map(({ bearing }) => bearing);
  }

  /** Proves that the bearings pass a test, and that no read is further along `axis` than `furthest`. */
  prove(
    test: (bearings: Bearing[]) => boolean,
    axis?: number,
    furthest: number = 0,
  ): Finding<Proof> {
    const { bearings } = this;
    return fewestOf(this.assumptions, function* (assumed) {
      const possible = yield* bearings.possible(assumed);
      if (!possible.together || !test(possible.bearings)) return false;
      return (
        axis === undefined || ((yield* bearings.distance(axis, assumed)) ?? Infinity) <= furthest
      );
    });
  }

  distance(axis: number): Finding<number | undefined> {
    return this.bearings.distance(axis, this.assumptions);
  }
}

export function* findingsOf(run: Run): Finding<Findings> {
  const symbols = new Symbols(run);
  const findings: Findings = { orders: [], folding: undefined };
  const groups = groupsOf(run.formula);
  for (const [number, tables] of groups.entries()) {
    if (tables.some(({ indexes }) => indexes.length !== tables[0].indexes.length)) {
      findings.orders.push({ tables, verdicts: [], best: undefined });
      continue;
    }
    const group = new Group(run, symbols, tables, number);
    if (group.bearings.isEmpty) continue;
    findings.orders.push(yield* ordersOf(group));
    if (number === groups.length - 1) findings.folding = yield* foldingOf(group);
  }
  return findings;
}

const doubtOf = ({ proof }: { proof: Proof }): number => proof?.length ?? Infinity;

function* ordersOf(group: Group): Finding<Orders> {
  const { tables, witnesses } = group;
  const verdicts: Verdict[] = [];
  for (const nest of nestsOf(tables[0].indexes.length)) {
    const broken = witnesses.find(({ bearing }) => timingOf(nest, bearing) > 0);
    verdicts.push({
      nest,
      broken,
      proof: broken ? undefined : yield* group.prove((all) => allows(nest, all)),
    });
  }
  const chosen = least(
    verdicts.filter(({ broken }) => !broken),
    doubtOf,
  );
  const isRange =
    tables[0].indexes.length === 2 && witnesses.length > 0 && group.seen.every(isInside);
  if (isRange && [0, 1].every((axis) => group.seen.some((bearing) => bearing[axis])))
    verdicts.push({
      nest: undefined,
      broken: undefined,
      proof: yield* group.prove((all) => all.every(isInside)),
    });
  if (!chosen?.nest) return { tables, verdicts, best: undefined };

  const { nest, proof } = chosen;
  const bearings = proof ? (yield* group.bearings.possible(proof)).bearings : group.seen;
  const together = bearings.some((bearing) => !bearing.some(Boolean));
  return {
    tables,
    verdicts,
    best: { nest, proof, together, depth: Math.max(1, depthNeeded(nest, bearings)) },
  };
}

function* foldingOf(group: Group): Finding<Folding | undefined> {
  const { run, tables, witnesses, seen } = group;
  const arity = tables[0].indexes.length;
  const mayBeInPlace = run.formula.tables.length === 1 && arity > 1;
  const fitsOneRow = (nest: Nest, all: Bearing[]): boolean =>
    allows(nest, all) && !all.some((each) => isOverwritten(nest, each));
  const keptFor = (distance: number): number =>
    Math.max(1, distance + (arity === 1 && tables.length === 1 ? 0 : 1));

  const [proved, observed]: Pick<Folding, 'nest' | 'proof' | 'kept' | 'inPlace'>[][] = [[], []];
  for (const nest of nestsOf(arity).filter(
    (each) => allows(each, seen) && (arity < 3 || each[0].axis === 0),
  )) {
    const [{ axis }] = nest;
    const [distance, met] = [yield* group.distance(axis), run.reach.distances[group.number][axis]];
    const seemsInPlace = mayBeInPlace && met <= 1 && fitsOneRow(nest, seen);
    const inOne = seemsInPlace
      ? yield* group.prove((all) => fitsOneRow(nest, all), axis, 1)
      : undefined;
    const proof =
      inOne ??
      (distance === undefined
        ? undefined
        : yield* group.prove((all) => allows(nest, all), axis, distance));
    if (proof)
      proved.push({
        nest,
        proof,
        kept: inOne ? 1 : keptFor(distance ?? 0),
        inPlace: Boolean(inOne),
      });

    const [low, high] = extentsOf(run)[tables[0].number][axis];
    const kept = seemsInPlace ? 1 : keptFor(met);
    if (kept <= FEW && 2 * kept <= high - low)
      observed.push({ nest, proof: undefined, kept, inPlace: seemsInPlace });
  }
  const best = least(
    proved.length > 0 ? proved : observed,
    ({ kept, proof }) => 100 * kept + (proof?.length ?? 0),
  );
  if (!best) return undefined;

  const [outer, ...inner] = best.nest;
  const reversed: Nest = [
    outer,
    ...inner.map(({ axis, direction }) => ({
      axis,
      direction: direction > 0 ? (-1 as const) : (1 as const),
    })),
  ];
  const tried = best.inPlace ? reversed : best.nest;
  const witness =
    mayBeInPlace && best.kept <= 2
      ? witnesses.find(({ bearing }) => !fitsOneRow(tried, [bearing]))
      : undefined;
  const bearings = best.proof ? (yield* group.bearings.possible(best.proof)).bearings : seen;
  const isFree =
    best.inPlace &&
    nestsOf(arity).every(
      (nest) =>
        nest[0].axis !== outer.axis ||
        nest[0].direction !== outer.direction ||
        fitsOneRow(nest, bearings),
    );
  return {
    ...best,
    isFree,
    wrong: witness && { nest: tried, witness },
    losesAnswer: !readsLastRow(group, best.nest),
  };
}

/** Whether the answer reads the group only where the outer loop ends. */
function readsLastRow({ run, tables }: Group, [{ axis, direction }]: Nest): boolean {
  const { formula, store, goals } = run;
  const isOwn = (number: number): boolean => tables.some((table) => table.number === number);
  const indexes = cellsIn(formula.answer).flatMap((cell) =>
    isOwn(cell.table.number) ? cell.parts[axis] : [],
  );
  const looped = nodesIn(formula.answer).flatMap((expr) => (expr.kind === 'for' ? expr.names : []));
  if (
    new Set(indexes.map((index) => printed(index))).size > 1 ||
    indexes.flatMap(namesIn).some((name) => looped.includes(name))
  )
    return false;

  const ends = tables.map(
    ({ number }) => direction * extentsOf(run)[number][axis][direction > 0 ? 1 : 0],
  );
  const goal = goals.find((cell) => isOwn(store.tables[cell]));
  return goal === undefined || direction * store.indexOf(goal, axis) === Math.max(...ends);
}
