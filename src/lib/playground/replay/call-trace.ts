import { Calls } from '../../trace/calls';
import { KeyedCells } from '../../trace/cells';
import type { Read, Step } from '../../trace/step';
import type { Key } from '../../trace/key';
import type { Value } from '../../values/value';
import { Extremes, type Table } from '../../trace/table';
import { type Call, NONE } from './flow';
import type { Deed, OwnTrace } from './own-trace';
import { STRIDE } from './recording';
import type { Replay } from './replay';
import { MOST_SOURCES, sourcesOf } from './sources';
import type { FunctionCandidate } from './survey';
import { partOf, valueOf } from './values';

/** Stands for the result of a call that raised an error. */
const NO_RESULT = '✗';

/** The calls of one function, as a tree and, where each key has one result, as a table. */
export class CallTrace implements OwnTrace {
  length = 0;
  readonly tables: Table[] = [];
  readonly calls = new Calls();
  readonly rounds: number[] = [];
  indexNames: string[] = [];
  /** Equal arguments always gave equal results. Otherwise no call is another's repeat. */
  isPure = true;
  /** The most characters in the arguments of a call. */
  longestLabel = 1;

  private readonly cells = new KeyedCells(', ');
  private own: Call[] = [];
  private readonly numbers = new Map<Call, number>();
  /** Which parameters the keys hold. */
  private shown: number[] = [];
  /** The first step at which each cell has its value. */
  private readonly written: number[] = [];
  private readonly events: number[] = [];

  constructor(
    private readonly replay: Replay,
    private readonly candidate: FunctionCandidate,
    readonly answer: Value,
  ) {}

  *build(): Generator<number, this, void> {
    const { recording, flow } = this.replay;
    this.own = flow.calls.filter(({ start }) => recording.siteId(start) === this.candidate.site);
    this.shown = yield* this.varyingParameters();
    this.indexNames = this.shown.map((at) => recording.sites[this.candidate.site].names[at]);

    const keys: Key[] = [];
    const results = new Map<string, Value>();
    const extremes = new Extremes();
    for (const call of this.own) {
      const key = this.argumentsOf(call);
      const [label, value] = [key.join(','), this.resultOf(call)];
      if (value !== undefined) extremes.include(value);
      if (value !== undefined && value !== NO_RESULT) {
        this.isPure &&= (results.get(label) ?? value) === value;
        results.set(label, value);
      }
      this.longestLabel = Math.max(this.longestLabel, label.length);
      if (keys.push(key) % STRIDE === 0) yield 0.5;
    }

    const running: number[] = [];
    const finishBefore = (event: number): void => {
      for (let last = running.at(-1); last !== undefined; last = running.at(-1)) {
        const { end } = this.own[last];
        if (end === NONE || end >= event) return;
        this.finish(running.pop() as number, this.events.push(end));
      }
    };
    for (const [number, call] of this.own.entries()) {
      finishBefore(call.start);
      const known = this.cells.count;
      const cell = this.cells.claim(this.isPure ? keys[number] : [...keys[number], `#${number}`]);
      this.calls.begin(this.events.push(call.start), running.at(-1) ?? -1, cell, cell === known);
      this.numbers.set(call, number);
      if (call.remembered === undefined) running.push(number);
      else this.finish(number, this.events.length);
      if (number % STRIDE === 0) yield 1;
    }
    finishBefore(Infinity);
    this.length = this.events.length;
    // The recording ended while these were running.
    for (const number of running) this.calls.ends[number] = this.length + 1;
    this.tables.push({ id: 0, name: this.candidate.name, cells: this.cells, extremes });
    return this;
  }

  eventOf(step: number): number {
    return this.events[step - 1] ?? NONE;
  }

  step(k: number): Step {
    const number = this.calls.at(k);
    const call = this.own[number];
    const kind =
      call.remembered !== undefined ? 'hit' : this.calls.starts[number] === k ? 'call' : 'return';
    return {
      kind,
      place: String(this.siteAt(call, kind)?.line ?? 0),
      role: call.caller === NONE ? '' : this.roleOf(call.caller),
      table: this.tables[0],
      key: this.cells.keyOf(this.calls.states[number]),
      value: kind === 'call' ? undefined : this.resultOf(call),
      reads: kind === 'return' ? this.readsOf(call).slice(-MOST_SOURCES) : [],
    };
  }

  deed(k: number): Deed {
    const call = this.own[this.calls.at(k)];
    const { kind, key, value = '', reads } = this.step(k);
    const raised = kind === 'return' && call.returned === NONE;
    return {
      verb: raised ? 'raise' : kind,
      site: this.siteAt(call, kind),
      subject: this.nameOf(key),
      value: raised ? '' : String(value),
      origin: kind === 'return' ? call.returned : NONE,
      readNames: reads.map((read) => this.nameOf(read.key)),
      hasMore: kind === 'return' && this.readsOf(call).length > MOST_SOURCES,
    };
  }

  /** A call as the code would write it. Dots stand for arguments that never change. */
  nameOf(key: Key): string {
    const { names, name } = this.replay.recording.sites[this.candidate.site];
    const parts = names.map((each, at) =>
      this.shown.includes(at) ? key[this.shown.indexOf(at)] : each === 'self' ? [] : '…',
    );
    return `${name === '<lambda>' ? 'λ' : name}(${parts
      .flat()
      .join(', ')
      .replace(/…(, …)+/g, '…')})`;
  }

  labelOf(key: Key): string {
    return key.slice(0, this.shown.length).join(',');
  }

  valueAt(table: Table, key: Key, k: number): Value | undefined {
    const step = this.lastWrite(table, key, k);
    return step ? this.resultOf(this.own[this.calls.at(step)]) : undefined;
  }

  lastWrite(_: Table, key: Key, k: number): number {
    const step = this.written[this.cells.find(key) ?? -1];
    return step <= k ? step : 0;
  }

  has(key: Key): boolean {
    return this.cells.find(key) !== undefined;
  }

  roundOf(): number {
    return 0;
  }

  changesOneCell(): boolean {
    return true;
  }

  private finish(number: number, step: number): void {
    this.calls.ends[number] = step;
    if (this.resultOf(this.own[number]) !== NO_RESULT)
      this.written[this.calls.states[number]] ??= step;
  }

  /** Numbers always count. `self`, or a list that every call shares, says nothing of a call. */
  private *varyingParameters(): Generator<number, number[], void> {
    const { recording } = this.replay;
    const given = ({ start }: Call): number[] => recording.tuple(recording.key(start)) ?? [];
    const first = given(this.own[0]);
    const varies = first.map((code) => typeof recording.thing(code) === 'number');
    for (const [count, call] of this.own.entries()) {
      given(call).forEach((code, at) => (varies[at] ||= code !== first[at]));
      if (count % STRIDE === 0) yield 0;
    }
    return [...varies.keys()].filter((at) => varies[at]);
  }

  private argumentsOf({ start }: Call): Key {
    const given = this.replay.recording.tuple(this.replay.recording.key(start)) ?? [];
    return this.shown.length > 0
      ? this.shown.map((at) => partOf(this.replay, given[at], start))
      : ['()'];
  }

  private resultOf({ remembered, returned, end }: Call): Value | undefined {
    if (remembered !== undefined) return valueOf(this.replay, remembered, end);
    if (end === NONE) return undefined;
    return returned === NONE
      ? NO_RESULT
      : valueOf(this.replay, this.replay.recording.value(returned), returned);
  }

  private siteAt({ caller, returned, start }: Call, kind: Step['kind']): Deed['site'] {
    const event = kind !== 'return' ? caller : returned === NONE ? start : returned;
    return event === NONE ? undefined : this.replay.recording.site(event);
  }

  /** A read is known by its call's `result` site, which is made two after the `call` site. */
  private roleOf(caller: number): string {
    return String(this.replay.recording.site(caller).partner + 1);
  }

  private readsOf({ returned }: Call): Read[] {
    const call = (inner: Call, site: number): Read | undefined => {
      const number = this.numbers.get(inner);
      if (number === undefined) return undefined;
      const key = this.cells.keyOf(this.calls.states[number]);
      return { table: this.tables[0], key, role: String(site), value: this.resultOf(inner) };
    };
    return returned === NONE ? [] : sourcesOf(this.replay, returned, { call });
  }
}
