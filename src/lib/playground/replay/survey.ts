import { NONE } from './flow';
import { STRIDE } from './recording';
import type { Replay } from './replay';
import { sourcesOf } from './sources';

/** Something in the learner's code that can be drawn. */
export type Candidate = TableCandidate | FunctionCandidate;

export interface TableCandidate {
  kind: 'table';
  name: string;
  /** Its outermost lists or dicts. There are several if a row is replaced each round. */
  roots: Set<number>;
}

export interface FunctionCandidate {
  kind: 'function';
  name: string;
  /** The site that begins it. */
  site: number;
  isCached: boolean;
}

export interface Survey {
  /** The likeliest first. */
  candidates: Candidate[];
  /** For each container that began as a copy of a row: that row. */
  copies: Map<number, number>;
  /** For each event such as `prev[:] = cur`: the row that was copied whole. */
  handovers: Map<number, number>;
  /** With no candidate: what kept changing instead, in variables or in sets. */
  state: { kind: 'variables' | 'sets'; names: string[] } | undefined;
}

export const DEEPEST = 5;
/** How many of a table's writes are looked into, to see whether it is built from itself. */
const SAMPLES = 40;

/** Finds the tables by what happened to containers: which were changed, and which took turns. */
export function* survey(replay: Replay): Generator<number, Survey, void> {
  const { recording, heap, flow } = replay;
  const names = new Map<number, string>();
  const groups = new Groups();
  const copies = new Map<number, number>();
  const handovers = new Map<number, number>();
  const holding = new Map<number, number>();
  /** For each root: the events that worked out its cells, and how often it was used. */
  const work = new Map<number, { name: string; events: number[]; count: number }>();
  const loose = new Map<string, number[]>();

  /** The outermost container with a name that holds this one, or this one. */
  function rootOf(container: number, time: number, depth: number = 0): number {
    const [link] = depth < DEEPEST ? heap.holders(container, time) : [];
    const outer = link && rootOf(link.parent, time, depth + 1);
    return outer !== undefined && names.has(outer) ? outer : container;
  }

  function noteWork(root: number, name: string, events: number[]): void {
    const entry = work.get(root) ?? { name: names.get(root) ?? name, events: [], count: 0 };
    entry.count += events.length || 1;
    entry.events.push(...events.slice(-SAMPLES));
    if (entry.events.length > 4 * SAMPLES) entry.events.splice(SAMPLES, 2 * SAMPLES);
    work.set(root, entry);
  }

  /** The row that this container is now a copy of, among those that the event's code mentions. */
  function* originalOf(root: number, event: number): Generator<number, number | undefined, void> {
    for (const other of recording.site(event).variables) {
      const original = holding.get(other);
      const isRow = original !== undefined && original !== root && work.has(original);
      if (isRow && (yield* sameContents(replay, original, root, event))) return original;
    }
  }

  function* noteBinding(event: number, root: number): Generator<number, void, void> {
    const { variable, variables, name } = recording.site(event);
    const isNew = !names.has(root);
    if (isNew) names.set(root, name);
    const original = isNew ? yield* originalOf(root, event) : undefined;
    if (original !== undefined) copies.set(root, original);
    const items = flow.items.get(root);
    const replaces = holding.has(variable) && variables.includes(variable);
    if (copies.has(root)) groups.join(root, copies.get(root) as number);
    else if (isNew && (items || replaces)) noteWork(root, name, [...(items?.values() ?? [])]);
    groups.join(root, -variable);
    holding.set(variable, root);
  }

  for (let event = 0; event < recording.length; event++) {
    if (event % STRIDE === 0) yield event / recording.length;
    const site = recording.site(event);
    const [container, value] = [recording.container(event), recording.value(event)];
    const name = (code: number, text: string): void => {
      if (heap.hasCells(code) && !names.has(code)) names.set(code, text);
    };

    if (site.kind === 'enter') {
      recording.tuple(recording.key(event))?.forEach((code, at) => name(code, site.names[at]));
    } else if (site.kind === 'set' && heap.hasCells(value)) {
      if (rootOf(value, event) === value) yield* noteBinding(event, value);
    } else if (site.kind === 'set' && site.formula) {
      const values = loose.get(site.name) ?? [];
      if (values.length < 2 && site.variables.length > 0) values.push(value);
      loose.set(site.name, values);
    }
    if (site.indexes.length === 1) name(container, site.name);

    const isWhole =
      site.kind === 'change' && String(recording.tuple(recording.key(event))) === '0,1';
    const isNamed = isWhole && names.has(container) && rootOf(container, event) === container;
    const original = isNamed ? yield* originalOf(container, event) : undefined;
    if (original !== undefined) {
      handovers.set(event, original);
      groups.join(container, original);
      continue;
    }

    const changes = site.kind === 'change' && flow.source[event - 1] === event;
    if (changes || (site.kind === 'write' && heap.hasCells(container))) {
      const root = rootOf(container, event);
      const given = changes && site.takes === 0 ? value : recording.value(event - Number(changes));
      const items = [...(flow.items.get(given)?.values() ?? [])];
      if (heap.hasCells(root)) noteWork(root, site.name, [event, ...items]);
      else loose.set(site.name, [root, root]);
    }
  }

  const tables = new Map<number, TableCandidate & { events: number[]; count: number }>();
  for (const [root, { name, events, count }] of work) {
    const table = tables.get(groups.find(root)) ?? {
      kind: 'table',
      name,
      roots: new Set(),
      events: [],
      count: 0,
    };
    tables.set(groups.find(root), table);
    table.roots.add(root);
    table.count += count;
    if (table.events.length < 4 * SAMPLES) table.events.push(...events);
    if (table.roots.size % STRIDE === 0) yield 1;
  }
  for (const root of names.keys()) tables.get(groups.find(root))?.roots.add(root);

  // A cache, or a table that is built from itself, is surely the DP. Then comes recursion.
  const ranked: { candidate: Candidate; rank: number; count: number }[] = [];
  for (const { events, count, ...candidate } of [...tables.values()].slice(0, 200)) {
    const cell = ({ container, event }: { container: number; event: number }): true | undefined =>
      candidate.roots.has(rootOf(container, event)) || undefined;
    let rank = 0;
    for (const event of events) {
      if (rank === 0 && sourcesOf(replay, event, { cell }).length > 0) rank = 2;
      yield 1;
    }
    ranked.push({ candidate, rank, count });
  }
  const functions = new Map<number, (typeof ranked)[number] & { candidate: FunctionCandidate }>();
  for (const { start, isCached } of flow.calls) {
    const { function: site, name } = recording.site(start);
    if (!isCached && !flow.recursive.has(site)) continue;
    const entry = functions.get(site) ?? {
      candidate: { kind: 'function', name, site, isCached },
      rank: 1,
      count: 0,
    };
    functions.set(site, entry);
    entry.count++;
    if (isCached) [entry.candidate.isCached, entry.rank] = [true, 2];
  }
  ranked.push(...functions.values());
  ranked.sort((a, b) => b.rank - a.rank || b.count - a.count);
  return {
    candidates: ranked.map(({ candidate }) => candidate),
    copies,
    handovers,
    state: stateIn(replay, loose),
  };
}

function stateIn({ heap }: Replay, loose: Map<string, number[]>): Survey['state'] {
  const changing = [...loose].filter(([, values]) => values.length > 1);
  const sets = changing.filter(([, [value]]) => heap.kindOf(value) === 'set');
  const names = (sets.length > 0 ? sets : changing).map(([name]) => name);
  return names.length > 0 ? { kind: sets.length > 0 ? 'sets' : 'variables', names } : undefined;
}

function* sameContents(
  replay: Replay,
  a: number,
  b: number,
  time: number,
  depth: number = 0,
): Generator<number, boolean, void> {
  const { heap } = replay;
  if (!heap.hasCells(a) || depth > DEEPEST) return heap.same(a, b);
  if (heap.kindOf(a) !== heap.kindOf(b)) return false;
  const others = heap.entries(b, time);
  let count = 0;
  for (const [key, value] of heap.entries(a, time)) {
    const [otherKey, other] = others.next().value ?? [NONE, 0];
    if (key !== otherKey) return false;
    if (value !== other && !(yield* sameContents(replay, value, other, time, depth + 1)))
      return false;
    if (++count % STRIDE === 0) yield 0;
  }
  return Boolean(others.next().done);
}

/** Disjoint sets of containers, and of variables, which are given as negative numbers. */
class Groups {
  private readonly leaders = new Map<number, number>();

  find(member: number): number {
    let leader = member;
    while (this.leaders.has(leader)) leader = this.leaders.get(leader) as number;
    return leader;
  }

  /** The second's leader stays the leader, so that a thousand rows make no long chain. */
  join(member: number, other: number): void {
    const [a, b] = [this.find(member), this.find(other)];
    if (a !== b) this.leaders.set(a, b);
  }
}
