import { bisectLeft, bisector } from 'd3';
import { indexAxis } from '../../trace/axis';
import { Calls } from '../../trace/calls';
import { GridCells } from '../../trace/cells';
import type { Read, Step } from '../../trace/step';
import type { Key } from '../../trace/key';
import type { Value } from '../../values/value';
import type { Table } from '../../trace/table';
import { NONE } from './flow';
import { type Level, levelsOf } from './levels';
import type { Deed, OwnTrace } from './own-trace';
import { type Path, pathTo } from './paths';
import type { Replay } from './replay';
import { MOST_SOURCES, originOf, type Seen, sourcesOf } from './sources';
import type { Survey, TableCandidate } from './survey';
import { firstPiece, type TableStep, type TableSteps, tableSteps } from './table-steps';
import { valueOf } from './values';

const byEvent = bisector((step: TableStep) => step.event);

export function* tableTrace(
  replay: Replay,
  candidate: TableCandidate,
  survey: Survey,
  answer: Value,
): Generator<number, TableTrace, void> {
  const found = yield* tableSteps(replay, candidate, survey);
  const { rows } = found.turns;
  const { levels, extremes } = yield* levelsOf(
    replay,
    rows.map(({ root }) => root),
    found.depth,
  );
  const axes = [
    ...(rows.length > 1 ? [indexAxis(rows.length)] : []),
    ...levels.flatMap((level) => level.axes),
  ];
  const joint = levels.some(({ width }) => width > 1) ? ', ' : '][';
  const table = { id: 0, name: candidate.name, cells: new GridCells(axes, joint), extremes };
  return new TableTrace(replay, candidate.roots, found, levels, table, answer);
}

/** Keeps no picture of its own: each cell is looked up in the heap, by the way that code would. */
export class TableTrace implements OwnTrace {
  readonly length: number;
  readonly tables: Table[];
  readonly calls = new Calls();
  readonly rounds: number[];
  readonly indexNames: string[];
  /** The first index of a key is the round, not one that the learner wrote. */
  readonly byRound: boolean;

  constructor(
    private readonly replay: Replay,
    private readonly roots: Set<number>,
    private readonly found: TableSteps,
    private readonly levels: Level[],
    table: Table,
    readonly answer: Value,
  ) {
    this.length = found.steps.length;
    this.tables = [table];
    this.rounds = found.rounds;
    this.byRound = found.turns.rows.length > 1;
    const names = found.indexes.flatMap((index) => index.replace(/^\((.*)\)$/, '$1').split(/, */));
    this.indexNames = [...(this.byRound ? [''] : []), ...names].map((name) =>
      /^\w+$/.test(name) && isNaN(+name) ? name : '',
    );
  }

  eventOf(step: number): number {
    const { steps } = this.found;
    return step > 0 ? steps[step - 1].event : firstPiece(this.replay, steps[0].event) - 1;
  }

  step(k: number): Step {
    const [table] = this.tables;
    const step = this.found.steps[k - 1];
    // The exact key comes first, because a dict's key −1 looks like NONE.
    const exact = step.isBulk ? undefined : this.keyOf(step, step.event);
    const key = exact ?? this.keyOf(step, step.event, true) ?? table.cells.keyOf(0);
    const { line } = this.replay.recording.site(step.origin === NONE ? step.event : step.origin);
    const reads = this.readsOf(step).slice(-MOST_SOURCES);
    return {
      kind: 'write',
      place: String(line),
      role: '',
      table,
      key,
      value: this.valueAt(table, key, k),
      reads,
    };
  }

  deed(k: number): Deed {
    const { recording, heap } = this.replay;
    const step = this.found.steps[k - 1];
    const site = recording.site(step.origin === NONE ? step.event : step.origin);
    const reads = this.readsOf(step);
    const path = this.pathOf(step, step.event);
    const keys = [...(path?.keys ?? []), step.key].slice(0, this.levels.length);
    // A change to one row is told as the row's, and any larger one as its container's.
    const isOneRow =
      keys.length < this.levels.length &&
      step.key !== NONE &&
      step.event - firstPiece(this.replay, step.event) <= 1;
    if (step.isBulk && !isOneRow) keys.pop();
    const code = keys.reduce<number | undefined>(
      (outer, key) => heap.at(outer ?? 0, key, step.event),
      path?.root,
    );
    return {
      verb: code === undefined ? 'remove' : step.isBulk ? 'bulk' : 'write',
      site,
      subject: this.nameOf(keys, recording.site(step.event).name),
      value: code === undefined ? '' : String(valueOf(this.replay, code, step.event)),
      origin: step.origin,
      readNames: reads.slice(-MOST_SOURCES).map(({ name }) => name),
      hasMore: reads.length > MOST_SOURCES,
    };
  }

  valueAt(_: Table, key: Key, k: number): Value | undefined {
    const time = this.eventOf(k);
    const cell = this.cellAt(key, time);
    const code = cell && this.replay.heap.at(cell.container, cell.key, cell.event);
    if (!cell || code === undefined || this.isStillToCome(key, cell, k)) return undefined;
    return valueOf(this.replay, code, cell.event);
  }

  lastWrite(table: Table, key: Key, k: number): number {
    const { steps } = this.found;
    const cell =
      k > 0 && this.valueAt(table, key, k) !== undefined && this.cellAt(key, this.eventOf(k));
    if (!cell) return 0;
    const { recording, heap, flow } = this.replay;
    const change = heap.lastChange(cell.container, cell.key, cell.event);
    const closed =
      change !== NONE && recording.site(change).kind === 'put' ? flow.source[change] : change;
    const event = Math.max(closed, cell.since);
    const [from, to] = [byEvent.left(steps, event), Math.min(k, byEvent.right(steps, event))];
    if (from >= to) return 0;
    if (to - from === 1 && (steps[from].isBulk || this.isAbout(steps[from], cell))) return to;
    // The steps of one event are in the order in which their values were worked out.
    const at = bisector((step: TableStep) => step.origin).left(
      steps,
      originOf(this.replay, cell),
      from,
      to,
    );
    return at < to && this.isAbout(steps[at], cell) ? at + 1 : 0;
  }

  has(key: Key, step: number): boolean {
    return [this.eventOf(step), Infinity].some((time) => {
      const cell = this.cellAt(key, time);
      return cell && this.replay.heap.everHad(cell.container, cell.key);
    });
  }

  roundOf(k: number): number {
    return bisectLeft(this.rounds, k);
  }

  changesOneCell(): boolean {
    return false;
  }

  /** How many rows of the table are the one list that this step writes to. */
  sharedRows(k: number): number {
    const { container, event } = this.found.steps[k - 1];
    const links =
      this.roots.has(container) || this.levels.length < 2
        ? []
        : [...this.replay.heap.holders(container, event)];
    return links.filter(({ parent }) => pathTo(this.replay, this.roots, parent, event)).length;
  }

  private isAbout(step: TableStep, cell: Seen): boolean {
    return step.container === cell.container && step.key === cell.key;
  }

  /** Follows a key down from its root. `since` is when the cell's container came to be there. */
  private cellAt(key: Key, time: number): (Seen & { since: number }) | undefined {
    const { heap, flow, recording } = this.replay;
    const turn = this.found.turns.rows[this.byRound ? Number(key[0]) : 0];
    if (!turn || time < turn.from) return undefined;
    const event = Math.min(time, turn.until);
    let [container, since, at] = [turn.root, turn.from, Number(this.byRound)];
    for (const [index, level] of this.levels.entries()) {
      const code = level.code(key.slice(at, (at += level.width)));
      if (code === undefined) return undefined;
      if (index === this.levels.length - 1) return { container, key: code, event, since };
      const change = heap.lastChange(container, code, event);
      since = Math.max(
        since,
        change !== NONE && recording.site(change).kind === 'put' ? flow.source[change] : change,
      );
      container = heap.at(container, code, event) ?? 0;
    }
  }

  /** New cells that one event brings are shown as their own steps come. */
  private isStillToCome(key: Key, cell: Seen, k: number): boolean {
    const [step, next] = [this.found.steps[k - 1], this.found.steps[k]];
    if (!step || next?.event !== step.event || originOf(this.replay, cell) <= step.origin)
      return false;
    const before = this.cellAt(key, firstPiece(this.replay, step.event) - 1);
    return (
      before?.container !== cell.container ||
      this.replay.heap.at(before.container, before.key, before.event) === undefined
    );
  }

  private pathOf({ container, event }: Seen, time: number): Path | undefined {
    const { flow, recording } = this.replay;
    const fetched = recording.container(event) === container ? flow.row[event] : NONE;
    return pathTo(this.replay, this.roots, container, time, fetched);
  }

  /** The key of a cell at some time. With `roughly`, a whole row gives its first cell. */
  private keyOf(seen: Seen, time: number, roughly: boolean = false): Key | undefined {
    const { heap } = this.replay;
    const path = this.pathOf(seen, time);
    const row = path && this.found.turns.rowAt(path.root, time);
    if (!path || (row === undefined && this.byRound)) return undefined;
    const codes = [...path.keys, ...(seen.key === NONE && roughly ? [] : [seen.key])];
    if (codes.length < this.levels.length && !roughly) return undefined;

    const key: Key[number][] = this.byRound ? [row ?? 0] : [];
    let container = path.root;
    for (const [index, level] of this.levels.entries()) {
      const [first] = index < codes.length ? [codes[index]] : heap.keysEver(container);
      key.push(
        ...(first === undefined ? level.axes.flatMap((axis) => axis.at(0)) : level.parts(first)),
      );
      container = heap.at(container, first ?? 0, time) ?? 0;
    }
    return key;
  }

  private readsOf({ origin, event: now }: TableStep): (Read & { name: string })[] {
    if (origin === NONE) return [];
    const { recording, heap } = this.replay;
    const [table] = this.tables;
    const cell = (seen: Seen, site: number): (Read & { name: string }) | undefined => {
      // A row may join the table only after its own cells have been read.
      const time = this.pathOf(seen, seen.event) ? seen.event : now;
      const [path, key] = [this.pathOf(seen, time), this.keyOf(seen, time)];
      if (!path || !key) return undefined;
      const codes = [...path.keys, seen.key].slice(0, this.levels.length);
      const isWhole = codes.length === path.keys.length + 1;
      const holder = isWhole ? seen : this.cellAt(key, time);
      const isRead =
        isWhole &&
        recording.container(seen.event) === seen.container &&
        recording.site(seen.event).kind !== 'change';
      const held = holder && heap.at(holder.container, holder.key, seen.event);
      if (held === undefined) return undefined;
      const value = valueOf(this.replay, isRead ? recording.value(seen.event) : held, seen.event);
      return {
        table,
        key,
        role: String(site),
        value,
        name: this.nameOf(codes, recording.site(seen.event).name),
      };
    };
    const reads = sourcesOf(this.replay, origin, { cell });
    const names = reads.map(({ key, value }) => `${key.join('\n')}\n${value}`);
    // A cell that a condition and then the value both read is shown as the value's.
    return reads.filter((_, index) => names.lastIndexOf(names[index]) === index);
  }

  /** Where rows take turns, the code's name for this one says more than the table's. */
  private nameOf(codes: number[], variable: string): string {
    const indexes = codes.map((code, level) => `[${this.levels[level].parts(code).join(', ')}]`);
    return ((this.byRound && variable) || this.tables[0].name) + indexes.join('');
  }
}
