import { bisector, bisectRight } from 'd3';
import { type Container, isContainer, type Recording, STRIDE, THING } from './recording';

/** A container's place in another, which holds at least from the event `since`. */
export interface Link {
  parent: number;
  key: number;
  since: number;
}

interface Box extends Container {
  /** A dict's or a set's first contents. A list's are read where they lie. */
  keyed?: Map<number, number>;
  /** The event or events that changed each cell. */
  changes?: Map<number, number | number[]>;
  links?: Link[];
  /** For a list: its length as the replay goes along, and the most that it reaches. */
  length: number;
  longest: number;
}

const linksBy = bisector((link: Link) => link.since).right;

/** The run's lists, dicts and sets, as they were after any event. A container is known by its code. */
export class Heap {
  /** False once the replay has disagreed with a value that the program really had. */
  isFaithful = true;
  /** The first negative index that was worked out, rather than written as a number. */
  wrapped: { event: number; index: number } | undefined;
  private readonly boxes = new Map<number, Box>();

  constructor(private readonly recording: Recording) {}

  /** Takes in what each container held at first. */
  *begin(): Generator<number, void, void> {
    for (const [index, thing] of this.recording.things.entries()) {
      if (isContainer(thing)) {
        const length = (thing.first ?? thing.last)[1];
        this.boxes.set(THING + index, { ...thing, length, longest: length });
      }
      if (index % STRIDE === 0) yield 0;
    }
    let work = 0;
    for (const [parent, box] of this.boxes) {
      if (box.kind !== 'list') box.keyed = new Map();
      for (const [key, value] of this.recording.contents(box.kind, box.first ?? box.last)) {
        box.keyed?.set(key, value);
        this.link(value, { parent, key, since: -1 });
        if (++work % STRIDE === 0) yield 0;
      }
    }
  }

  kindOf(code: number): Container['kind'] | undefined {
    return code < THING ? undefined : this.boxes.get(code)?.kind;
  }

  /** Whether it is a container that indexing reaches into. */
  hasCells(code: number): boolean {
    return (this.kindOf(code) ?? 'set') !== 'set';
  }

  everChanges(code: number): boolean {
    return Boolean(this.boxes.get(code)?.changes);
  }

  /** Replays an event that reads, sets or removes a cell. */
  apply(event: number): void {
    const { recording } = this;
    const container = recording.container(event);
    const box = this.boxes.get(container);
    if (!box) return;
    const { kind, literal } = recording.site(event);
    let key = recording.key(event);
    if (box.kind === 'list' && key < 0) {
      if (!literal) this.wrapped ??= { event, index: key };
      recording.setKey(event, (key += box.length));
    }

    const value = recording.value(event);
    if (kind === 'read' || kind === 'row') {
      // A Counter gives 0 for a cell that it does not have.
      const held = this.at(container, key, event) ?? (box.keyed ? value : undefined);
      if (!this.same(held, value)) this.isFaithful = false;
    } else if (kind === 'write' || kind === 'put' || kind === 'drop' || kind === 'default') {
      const earlier = (box.changes ??= new Map()).get(key);
      if (Array.isArray(earlier)) earlier.push(event);
      else box.changes.set(key, earlier === undefined ? event : [earlier, event]);
      box.length = kind === 'drop' ? key : Math.max(box.length, key + 1);
      box.longest = Math.max(box.longest, box.length);
      this.link(value, { parent: container, key, since: event });
    }
  }

  /** Compares the replay's last state with what the program's containers really held. */
  *verify(): Generator<number, void, void> {
    const { length: end } = this.recording;
    let work = 0;
    for (const [container, { kind, first, last, keyed }] of this.boxes) {
      if (!first) continue;
      const [, length] = last;
      let unmatched = keyed ? length / 2 : length;
      for (const key of this.keysEver(container)) {
        if (this.at(container, key, end) !== undefined) unmatched--;
        if (unmatched % STRIDE === 0) yield 1;
      }
      for (const [key, value] of this.recording.contents(kind, last)) {
        if (!this.same(this.at(container, key, end), value)) unmatched = NaN;
        if (++work % STRIDE === 0) yield 1;
      }
      if (unmatched !== 0) this.isFaithful = false;
    }
  }

  /** The last event up to `time` that changed the cell, or −1. */
  lastChange(container: number, key: number, time: number): number {
    const changes = this.boxes.get(container)?.changes?.get(key) ?? -1;
    if (Array.isArray(changes)) return changes[bisectRight(changes, time) - 1] ?? -1;
    return changes <= time ? changes : -1;
  }

  /** What the cell held just after the event `time`. */
  at(container: number, key: number, time: number): number | undefined {
    const { recording } = this;
    const change = this.lastChange(container, key, time);
    if (change >= 0)
      return recording.site(change).kind === 'drop' ? undefined : recording.value(change);
    const box = this.boxes.get(container);
    if (!box || box.keyed) return box?.keyed?.get(key);
    const [start, length] = box.first ?? box.last;
    return key >= 0 && key < length ? recording.codes[start + key] : undefined;
  }

  /** The most cells that a list ever had; undefined for anything else. */
  longest(container: number): number | undefined {
    const box = this.boxes.get(container);
    return box?.kind === 'list' ? box.longest : undefined;
  }

  everHad(container: number, key: number): boolean {
    return (
      this.at(container, key, -1) !== undefined || this.lastChange(container, key, Infinity) >= 0
    );
  }

  *keysEver(container: number): Generator<number, void, void> {
    const { keyed, changes, longest = 0 } = this.boxes.get(container) ?? {};
    if (!keyed) for (let index = 0; index < longest; index++) yield index;
    else {
      yield* keyed.keys();
      for (const key of changes?.keys() ?? []) if (!keyed.has(key)) yield key;
    }
  }

  /** Each cell's key and value just after the event `time`. */
  *entries(container: number, time: number): Generator<[number, number], void, void> {
    for (const key of this.keysEver(container)) {
      const value = this.at(container, key, time);
      if (value !== undefined) yield [key, value];
      else if (this.kindOf(container) === 'list') return;
    }
  }

  /** Every value that the container ever held. */
  *valuesEver(container: number): Generator<number, void, void> {
    for (const [, value] of this.entries(container, -1)) yield value;
    for (const changes of this.boxes.get(container)?.changes?.values() ?? []) {
      for (const event of [changes].flat()) yield this.recording.value(event);
    }
  }

  /** The cells that hold this container just after the event `time`, the latest first. */
  *holders(container: number, time: number): Generator<Link, void, void> {
    const links = this.boxes.get(container)?.links ?? [];
    for (let index = linksBy(links, time) - 1; index >= 0; index--) {
      const link = links[index];
      const isLatest = this.lastChange(link.parent, link.key, time) === link.since;
      if (isLatest) yield link;
    }
  }

  /** Equal numbers and texts may be different objects, and so have different codes. */
  same(a: number | undefined, b: number): boolean {
    if (a === b) return true;
    if (a === undefined || this.kindOf(a)) return false;
    return JSON.stringify(this.recording.thing(a)) === JSON.stringify(this.recording.thing(b));
  }

  private link(child: number, link: Link): void {
    const box = child < THING ? undefined : this.boxes.get(child);
    if (box) (box.links ??= []).push(link);
  }
}
