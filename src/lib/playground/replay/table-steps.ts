import { greatest } from 'd3';
import { isPiece, NONE } from './flow';
import { pathTo } from './paths';
import { type Container, STRIDE } from './recording';
import type { Replay } from './replay';
import { originOf, type Seen, sourcesOf } from './sources';
import { DEEPEST, type Survey, type TableCandidate } from './survey';
import { Turns } from './turns';

/**
 * The picture shows the table just after `event`. A step is about one cell or, if `isBulk`, about
 * a whole container. When one event brings many worked-out cells, each gets a step.
 */
export interface TableStep extends Seen {
  /** The event that worked out the value, or NONE. */
  origin: number;
  isBulk: boolean;
}

export interface TableSteps {
  steps: TableStep[];
  turns: Turns;
  /** How many indexes lead to a cell. A list below that is a cell's value. */
  depth: number;
  /** The last step of each round of the outer loop. */
  rounds: number[];
  /** The code of each index, as in the commonest write. */
  indexes: string[];
}

/** How many new cells are looked into, to see whether they came from this table. */
const SAMPLES = 60;

export function* tableSteps(
  replay: Replay,
  { roots }: TableCandidate,
  { copies, handovers }: Survey,
): Generator<number, TableSteps, void> {
  const { recording, heap, flow } = replay;
  const { depth, indexes } = yield* shapeOf(replay, roots);
  const steps: TableStep[] = [];
  const turns = new Turns();
  const laps = new Map<number, number[]>();

  /** The cells, `levels` indexes down from a container, that have a story of their own. */
  function* workedOut(
    container: number,
    levels: number,
    event: number,
    keys?: Iterable<number>,
  ): Generator<TableStep | undefined> {
    for (const key of keys ?? heap.keysEver(container)) {
      const value = heap.at(container, key, event);
      if (value !== undefined && levels > 1) yield* workedOut(value, levels - 1, event);
      const origin =
        value !== undefined && levels === 1 ? originOf(replay, { container, key, event }) : NONE;
      yield origin === NONE ? undefined : { container, key, event, origin, isBulk: false };
    }
  }

  /** Adds a step for each of these cells if they came from this table, and says whether it did. */
  function* explain(cells: Iterable<TableStep | undefined>): Generator<number, boolean, void> {
    const worked: TableStep[] = [];
    let count = 0;
    for (const step of cells) {
      if (step) worked.push(step);
      if (++count % STRIDE === 0) yield 0;
    }
    const cell = ({ container, event }: Seen): unknown => pathTo(replay, roots, container, event);
    const samples = [...worked.slice(0, SAMPLES), ...worked.slice(-SAMPLES)];
    if (!samples.some(({ origin }) => sourcesOf(replay, origin, { cell }).length > 0)) return false;
    for (const step of worked.sort((a, b) => a.origin - b.origin)) steps.push(step);
    return true;
  }

  for (let event = 0; event < recording.length; event++) {
    if (event % STRIDE === 0) yield event / recording.length;
    const site = recording.site(event);
    const [container, value] = [recording.container(event), recording.value(event)];

    if (site.kind === 'lap' && flow.lapping.get(site.function) === 1) {
      const ends = laps.get(recording.siteId(event)) ?? [];
      laps.set(recording.siteId(event), ends);
      ends.push(steps.length);
    } else if (site.kind === 'set' && roots.has(value)) {
      if (!turns.bind(value, event, copies.get(value))) continue;
      const isFinished = turns.rows.length > 1 && !heap.everChanges(value) && depth === 1;
      if (!(yield* explain(workedOut(value, depth, event))) && isFinished) {
        steps.push({ container: value, key: NONE, event, origin: NONE, isBulk: true });
      }
    } else if (handovers.has(event) && roots.has(container)) {
      turns.handOver(container, handovers.get(event) as number, firstPiece(replay, event));
    } else if (site.kind === 'write' || site.kind === 'change') {
      const first = site.kind === 'write' ? event : firstPiece(replay, event);
      const isOwnStep = site.kind === 'write' || (first < event && !isPartOfWrite(replay, event));
      const path = isOwnStep && pathTo(replay, roots, container, event, flow.row[event]);
      if (!path) continue;
      turns.change(path.root, first);

      const levels = depth - path.keys.length;
      const key = recording.key(first);
      const isSingle =
        event - first <= 1 && !(first < event && recording.tuple(recording.key(event)));
      if (levels < 1 || (levels === 1 && isSingle)) {
        steps.push({ container, key, event, origin: site.takes ? event : NONE, isBulk: false });
      } else if (
        !(yield* explain(workedOut(container, levels, event, keysChanged(replay, first, event))))
      ) {
        steps.push({ container, key, event, origin: NONE, isBulk: true });
      }
    }
  }

  const busiest = greatest(laps.values(), (ends) => new Set(ends).size) ?? [];
  return { steps, turns, depth, indexes, rounds: [...busiest, steps.length] };
}

/** A table is as deep as the code ever indexes it, and a list of whole rows has two levels. */
function* shapeOf(
  replay: Replay,
  roots: Set<number>,
): Generator<number, Pick<TableSteps, 'depth' | 'indexes'>, void> {
  const { recording, heap } = replay;
  const writes = new Map<number, number>();
  let depth = [...roots].slice(0, 2).some((root) => holdsRows(replay, root)) ? 2 : 1;
  let last = NONE;
  for (let event = 0; event < recording.length; event++) {
    if (event % STRIDE === 0) yield event / recording.length;
    const { kind, indexes } = recording.site(event);
    const container = recording.container(event);
    const isSliced = kind === 'each' && !heap.kindOf(recording.value(event));
    if ((indexes.length === 0 && !isSliced) || (container === last && kind !== 'write')) continue;
    const path = heap.hasCells(container) ? pathTo(replay, roots, container, event) : undefined;
    if (!path) continue;
    last = container;
    depth = Math.min(Math.max(depth, path.keys.length + 1), DEEPEST);
    const site = recording.siteId(event);
    if (kind === 'write' && indexes.length === path.keys.length + 1)
      writes.set(site, (writes.get(site) ?? 0) + 1);
  }
  const [commonest] = greatest(writes, ([, count]) => count) ?? [];
  return { depth, indexes: commonest === undefined ? [] : recording.sites[commonest].indexes };
}

/** Whether all its items are lists, which were added one by one or are all of one length. */
function holdsRows({ recording, heap }: Replay, root: number): boolean {
  const lengths = new Set<number | undefined>();
  for (const [index, row] of heap.kindOf(root) === 'list' ? heap.entries(root, Infinity) : []) {
    lengths.add(heap.longest(row));
    if (index === STRIDE) break;
  }
  const { first, last } = recording.thing(root) as Container;
  const hasGrown = first !== undefined && first[1] < last[1];
  return lengths.size > 0 && !lengths.has(undefined) && (hasGrown || lengths.size === 1);
}

/** The first of the events that a `change` closes, or the change itself if there are none. */
export function firstPiece({ recording }: Replay, change: number): number {
  let first = change;
  while (first > 0 && isPiece(recording.site(first - 1))) first--;
  return first;
}

/** In `dp[i] += [x]` the list grows, and is then written back. That is one step. */
function isPartOfWrite({ recording, heap }: Replay, change: number): boolean {
  const next = change + 1;
  if (next === recording.length || recording.site(next).kind !== 'write') return false;
  return (
    recording.site(next).partner === recording.siteId(change) &&
    heap.hasCells(recording.container(next))
  );
}

/** A slice's cells count even where their values stayed the same. */
function* keysChanged(
  { recording, heap }: Replay,
  first: number,
  event: number,
): Generator<number> {
  const [start, stride] = (first < event && recording.tuple(recording.key(event))) || [];
  if (start === undefined)
    for (let piece = first; piece < Math.max(event, first + 1); piece++) yield recording.key(piece);
  else
    for (const [index] of heap.entries(recording.value(event), event)) yield start + index * stride;
}
