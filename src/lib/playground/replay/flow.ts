import type { Heap } from './heap';
import type { Recording, Site } from './recording';

export const NONE = -1;

/** One call of a function of the learner's. Its fields are events. */
export interface Call {
  start: number;
  /** The call that the code made, unless a library or the page made it. */
  caller: number;
  /** NONE if it raised an error or was answered by a cache, or if the recording ended first. */
  returned: number;
  end: number;
  isCached: boolean;
  /** What a cache answered. */
  remembered?: number;
}

interface Frame {
  function: number;
  call?: Call;
  /** The last event to feed each channel, and the one that gave each variable its value. */
  channels: Map<number, number>;
  variables: Map<number, number>;
  /** Calls whose arguments are being worked out, and what the one just made gave back. */
  calling: number[];
  answered?: Call;
  lastWrite: number;
  hasLapped?: boolean;
}

/** Which values went into which: a graph over the events, built as they are replayed. */
export class Flow {
  readonly calls: Call[] = [];
  /** The call that a `result` event came from. */
  readonly callOf = new Map<number, Call>();
  /** The functions that were entered while they were already running. */
  readonly recursive = new Set<number>();
  /** For each function, how many of its calls went round an outer loop. */
  readonly lapping = new Map<number, number>();
  /** For a list or dict that was written out or made by a comprehension: each cell's event. */
  readonly items = new Map<number, Map<number, number> | number[]>();
  /**
   * For a `use` or a `result`: the event that made the value. For a `guard`: its `test`. For a
   * `put`: its `change`. For an event that takes a channel: the last one that fed it, from which
   * `earlier` leads to the rest.
   */
  readonly source: Int32Array;
  private readonly earlier: Int32Array;
  /** For an event in `dp[i][j]`: the one that fetched `dp[i]`. */
  readonly row: Int32Array;

  private readonly latestOfSite: Int32Array;
  private readonly stack: Frame[] = [newFrame(0)];
  private readonly running = new Map<number, Frame[]>([[0, [this.stack[0]]]]);

  constructor(
    private readonly recording: Recording,
    private readonly heap: Heap,
  ) {
    [this.source, this.earlier, this.row] = [0, 0, 0].map(() =>
      new Int32Array(recording.length).fill(NONE),
    );
    this.latestOfSite = new Int32Array(recording.sites.length).fill(NONE);
  }

  /** The events whose values went straight into this one's, the latest first. */
  *parts(event: number): Generator<number, void, void> {
    for (let part = this.source[event]; part !== NONE; part = this.earlier[part]) yield part;
  }

  apply(event: number): void {
    const site = this.recording.site(event);
    const frame = this.stack[this.stack.length - 1];
    this.latestOfSite[this.recording.siteId(event)] = event;
    if (site.row) this.row[event] = this.latestOfSite[site.row];
    if (site.takes) {
      this.source[event] = frame.channels.get(site.takes) ?? NONE;
      if (!site.keeps) frame.channels.delete(site.takes);
    }
    if (site.feeds) {
      // A loop's variable holds only the latest item, and a call's arguments start afresh.
      const restarts = site.kind === 'next' || site.kind === 'call';
      this.earlier[event] = restarts ? NONE : (frame.channels.get(site.feeds) ?? NONE);
      frame.channels.set(site.feeds, event);
    }
    this.follow(event, site, frame);
  }

  private follow(event: number, site: Site, frame: Frame): void {
    const { recording, source } = this;
    switch (site.kind) {
      case 'use': {
        const origin = this.frameOf(site)?.variables.get(site.variable) ?? NONE;
        // A variable can get its value in ways that are not recorded.
        const holds =
          origin !== NONE && this.heap.same(recording.value(origin), recording.value(event));
        source[event] = holds ? origin : NONE;
        break;
      }
      case 'guard':
        source[event] = this.frameOf(site)?.variables.get(site.variable) ?? NONE;
        break;
      case 'set':
      case 'test':
        this.frameOf(site)?.variables.set(site.variable, event);
        break;
      case 'write':
        frame.lastWrite = event;
        break;
      case 'change':
        for (let put = event - 1; put >= 0 && isPiece(recording.site(put)); put--)
          source[put] = event;
        break;
      case 'made':
        this.noteItems(event);
        break;
      case 'lap':
        if (!frame.hasLapped)
          this.lapping.set(site.function, (this.lapping.get(site.function) ?? 0) + 1);
        frame.hasLapped = true;
        break;
      case 'call':
        frame.calling.push(event);
        break;
      case 'enter':
        this.enter(event, site, frame);
        break;
      case 'return':
        if (frame.call && frame.function === site.function) frame.call.returned = event;
        this.noteStoredResult(event, frame);
        break;
      case 'leave':
        this.unwind(event, site.function);
        if (this.running.get(site.function)?.length) this.leave(event);
        break;
      case 'catch':
        this.unwind(event, site.function);
        Object.assign(this.stack[this.stack.length - 1], { channels: new Map(), calling: [] });
        break;
      case 'result': {
        const call = frame.answered?.caller === frame.calling.pop() ? frame.answered : undefined;
        if (call) this.callOf.set(event, call);
        source[event] = call?.returned ?? NONE;
      }
    }
  }

  private enter(event: number, site: Site, frame: Frame): void {
    const { recording } = this;
    const caller = frame.calling.at(-1) ?? NONE;
    const isCached = caller !== NONE && recording.value(caller) === 1;
    const [remembered] = recording.tuple(recording.value(event)) ?? [];
    const call: Call = { start: event, caller, returned: NONE, end: NONE, isCached, remembered };
    this.calls.push(call);
    frame.answered = call;
    if (remembered !== undefined) return void (call.end = event);

    const inner = { ...newFrame(site.function), call };
    const given =
      caller === NONE ? NONE : (frame.channels.get(recording.site(caller).feeds) ?? NONE);
    const skipped = Number(site.names[0] === 'self' || site.names[0] === 'cls');
    for (let argument = given; argument > caller; argument = this.earlier[argument]) {
      inner.variables.set(site.variables[recording.site(argument).position + skipped], argument);
    }
    const others = this.running.get(site.function) ?? [];
    if (others.push(inner) > 1) this.recursive.add(site.function);
    this.running.set(site.function, others);
    this.stack.push(inner);
  }

  private leave(event: number): void {
    const frame = this.stack.pop() as Frame;
    this.running.get(frame.function)?.pop();
    if (frame.call) frame.call.end = event;
  }

  /** An error passes through a lambda without a word, so its call ends when an outer one speaks. */
  private unwind(event: number, outer: number): void {
    const frame = this.running.get(outer)?.at(-1);
    while (frame && this.stack[this.stack.length - 1] !== frame) this.leave(event);
  }

  /** In `memo[k] = best; return best`, the caller gets the cell, not what went into it. */
  private noteStoredResult(event: number, { lastWrite }: Frame): void {
    const { recording, source } = this;
    const only = (taker: number): number => {
      const part = source[taker];
      const isWhole = part !== NONE && recording.site(part).text === recording.site(taker).formula;
      return isWhole && recording.site(part).kind === 'use' ? source[part] : NONE;
    };
    const origin = only(event);
    if (origin === NONE || lastWrite === NONE) return;
    const isChained = recording.site(origin).takes === recording.site(lastWrite).takes;
    if (only(lastWrite) === origin || isChained) source[source[event]] = lastWrite;
  }

  private noteItems(event: number): void {
    const { recording } = this;
    const items = [...this.parts(event)].reverse();
    const container = recording.value(event);
    if (this.heap.kindOf(container) === 'list') this.items.set(container, items);
    else this.items.set(container, new Map(items.map((item) => [recording.key(item), item])));
  }

  private frameOf(site: Site): Frame | undefined {
    return this.running.get(site.function)?.at(-1);
  }
}

/** One cell of a change to many. */
export function isPiece({ kind }: Site): boolean {
  return kind === 'put' || kind === 'drop';
}

function newFrame(owner: number): Frame {
  return {
    function: owner,
    channels: new Map(),
    variables: new Map(),
    calling: [],
    lastWrite: NONE,
  };
}
