// The order in which a run's cells are shown being filled.
import { allows, type Nest, nestsOf } from '../analyse/nests';
import { groupsOf } from '../formula';
import { extentsOf } from './extents';
import type { Run } from './solve';

const PAUSE_EVERY = 100_000;
/** A pass of the sort tells this many values of an index apart. */
const RADIX = 2 ** 16;

export interface Sequence {
  cells: Uint32Array;
  /** How many of them are filled by the end of each turn of the outermost loop. */
  rounds: number[];
}

/**
 * A text's own order, after its base cases. Without one: the first nest of loops that this run's
 * reads allow, or else the order in which the recursion finished. Links count steps by it.
 */
export function* tableSequence(run: Run): Generator<number, Sequence, void> {
  const { formula, preset, written, reach } = run;
  if (formula.orders.length > 0) {
    const bases = yield* sortedBy(run, Uint32Array.from(preset), nestsOf(3)[0]);
    const cells = new Uint32Array(preset.length + written.length);
    cells.set(bases);
    cells.set(written, bases.length);
    return { cells, rounds: [0, ...run.rounds].map((end) => end + bases.length).filter(Boolean) };
  }
  const nests = groupsOf(formula).map((tables, group) => {
    const bearings = reach.witnesses(group).map(({ bearing }) => bearing);
    const [{ length }] = tables.map(({ indexes }) => indexes);
    if (tables.some(({ indexes }) => indexes.length !== length)) return undefined;
    return nestsOf(length).find((nest) => allows(nest, bearings));
  });
  return yield* sequenceBy(run, nests);
}

/** Group after group, each by its nest of loops. A group with none keeps the order of the run. */
export function* sequenceBy(
  run: Run,
  nests: (Nest | undefined)[],
): Generator<number, Sequence, void> {
  const { formula, store } = run;
  const all = new Uint32Array(store.count);
  all.set(run.preset);
  all.set(run.written, run.preset.length);
  const [cells, rounds]: [Uint32Array, number[]] = [new Uint32Array(store.count), []];
  let count = 0;

  for (const [group, tables] of groupsOf(formula).entries()) {
    const isMember = formula.tables.map((table) => tables.includes(table));
    const own =
      tables.length === formula.tables.length
        ? all
        : all.filter((cell) => isMember[store.tables[cell]]);
    const nest = nests[group] ?? [];
    const sorted = yield* sortedBy(run, own, nest);
    cells.set(sorted, count);
    const outer = (at: number): number => (nest[0] ? store.indexOf(sorted[at], nest[0].axis) : at);
    for (let at = 1; at <= sorted.length; at++) {
      if (at === sorted.length || outer(at) !== outer(at - 1)) rounds.push(count + at);
      if (at % PAUSE_EVERY === 0) yield 1;
    }
    count += sorted.length;
  }
  return { cells, rounds };
}

/** A radix sort, because it can pause. It is stable, so cells at the same indexes keep their order. */
function* sortedBy(run: Run, given: Uint32Array, nest: Nest): Generator<number, Uint32Array, void> {
  let cells = given;
  for (const { axis, direction } of cells.length > 1 ? nest.toReversed() : []) {
    const ends = extentsOf(run)
      .flatMap((extents) => extents[axis] ?? [0, 0])
      .filter(Number.isFinite);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    for (let unit = 1; unit <= high - low; unit *= RADIX) {
      const digits = new Uint16Array(cells.length);
      const starts = new Uint32Array(Math.min(RADIX, high - low + 1) + 1);
      for (let at = 0; at < cells.length; at++) {
        const index = run.store.indexOf(cells[at], axis);
        digits[at] = (direction > 0 ? index - low : high - index) / unit;
        starts[digits[at] + 1]++;
        if (at % PAUSE_EVERY === 0) yield 1;
      }
      for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
      const sorted = new Uint32Array(cells.length);
      for (let at = 0; at < cells.length; at++) sorted[starts[digits[at]]++] = cells[at];
      cells = sorted;
    }
  }
  return cells;
}
