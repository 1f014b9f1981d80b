import { type Call, NONE } from './flow';
import type { Replay } from './replay';

/** A cell as one event saw it. */
export interface Seen {
  container: number;
  key: number;
  event: number;
}

/** Says whether a cell or a call belongs to the picture, and if so, gives its arrow. */
export interface Finder<T> {
  cell?(seen: Seen, site: number): T | undefined;
  call?(call: Call, site: number): T | undefined;
}

/** A running total can come from every cell of a table. The latest are enough to show. */
export const MOST_SOURCES = 32;
const MOST_VISITS = 20_000;

/** The event that worked out what a cell holds, or NONE. It may be from before the cell existed. */
export function originOf(replay: Replay, { container, key, event }: Seen): number {
  const { recording, heap, flow } = replay;
  const change = heap.lastChange(container, key, event);
  if (change === NONE) {
    const items = flow.items.get(container);
    return (Array.isArray(items) ? items[key] : items?.get(key)) ?? NONE;
  }
  if (recording.site(change).kind !== 'put') return recording.site(change).takes ? change : NONE;
  const closing = flow.source[change];
  const copied = copiedFrom(replay, key, closing);
  if (copied) return copied.container === container ? NONE : originOf(replay, copied);
  // An `insert` also moves cells along, so its value is known only if it set just one.
  const isAlone = closing === change + 1 && flow.source[change - 1] !== closing;
  return isAlone && recording.site(closing).takes ? closing : NONE;
}

/** For `a[2:] = b` or `a.extend(b)`: the cell of b that went to this index of a. */
export function copiedFrom({ recording }: Replay, index: number, change: number): Seen | undefined {
  const [start, stride] = recording.tuple(recording.key(change)) ?? [];
  if (start === undefined) return undefined;
  return { container: recording.value(change), key: (index - start) / stride, event: change };
}

/** The cells or calls of a picture that went into an event's value, in the order of reading. */
export function sourcesOf<T>(replay: Replay, taker: number, finder: Finder<T>): T[] {
  const { recording, heap, flow } = replay;
  const found: [event: number, arrow: T][] = [];
  const visited = new Set<number>();
  // A number is not made from the things that once went into a list that it mentions.
  const made = recording.value(recording.site(taker).kind === 'change' ? taker - 1 : taker);
  const takesContainers = Boolean(heap.kindOf(made));
  /** Each with the site of the call that it came back through, if any. */
  const waiting: [event: number, site?: number][] = [];
  const open = (event: number, site?: number): void => {
    const parts: number[] = [];
    for (const part of flow.parts(event)) if (parts.push(part) > MOST_VISITS) break;
    waiting.push(...parts.reverse().map((part): [number, number?] => [part, site]));
  };

  function visitCell(seen: Seen, site: number): void {
    const arrow = finder.cell?.(seen, site);
    if (arrow !== undefined) return void found.push([seen.event, arrow]);
    if (heap.kindOf(heap.at(seen.container, seen.key, seen.event) ?? 0)) return;
    // A value is followed through a scratch list or a plain copy, but not through another table.
    const change = heap.lastChange(seen.container, seen.key, seen.event);
    const isPut = change !== NONE && recording.site(change).kind === 'put';
    const copied = isPut && copiedFrom(replay, seen.key, flow.source[change]);
    if (copied && copied.container !== seen.container) return visitCell(copied, site);
    const origin = originOf(replay, seen);
    if (origin !== NONE && (recording.site(origin).kind !== 'write' || isCopy(replay, origin)))
      open(origin);
  }

  open(taker);
  while (waiting.length > 0 && found.length <= MOST_SOURCES && visited.size < MOST_VISITS) {
    const [event, through] = waiting.pop() as [number, number?];
    if (event === NONE || visited.has(event)) continue;
    visited.add(event);
    const [{ kind }, site] = [recording.site(event), through ?? recording.siteId(event)];

    if (kind === 'use') {
      const isPlain = takesContainers || !heap.kindOf(recording.value(event));
      if (isPlain) waiting.push([flow.source[event], through]);
    } else if (kind === 'guard') waiting.push([flow.source[event], through]);
    else if (kind === 'result') {
      const call = flow.callOf.get(event);
      const arrow = call && finder.call?.(call, site);
      if (arrow !== undefined) found.push([event, arrow]);
      else waiting.push([flow.source[event], site]);
    } else if (['read', 'row', 'get', 'each', 'next', 'write'].includes(kind)) {
      visitCell({ container: recording.container(event), key: recording.key(event), event }, site);
    } else open(event, through);
  }
  return found.sort(([a], [b]) => a - b).map(([, arrow]) => arrow);
}

function isCopy({ recording, flow }: Replay, write: number): boolean {
  const { formula, operator } = recording.site(write);
  return !operator && [...flow.parts(write)].some((part) => recording.site(part).text === formula);
}
