import type { Calls } from './calls';
import type { Log, Source } from './log';
import type { Key } from './key';
import type { Value } from '../values/value';
import type { LoggedTable } from './table';

/** A running call, with the reads that its next step will own. */
interface Frame {
  call: number;
  cell: number;
  role: string;
  sources: Source[];
}

/** What all the tables of one run write to. */
export interface Tape {
  log: Log;
  calls: Calls;
  /** The bottom frame stands for the code outside any call. */
  stack: Frame[];
}

/** A table that notes each use, so that a figure shows what the algorithm really did. */
export class RecordingTable<T extends Value> {
  private readonly values: (T | undefined)[];

  constructor(
    readonly table: LoggedTable,
    private readonly tape: Tape,
  ) {
    this.values = new Array(table.cells.count);
  }

  has(key: Key): boolean {
    return this.lookUp(key) !== undefined;
  }

  /** The cell's value, without recording a read. */
  peek(key: Key): T {
    const value = this.lookUp(key);
    if (value === undefined) throw new Error(`${this.table.name}[${key}] has no value yet`);
    return value;
  }

  /** The cell's value, recorded as a read of the next step. */
  read(key: Key, role: string): T {
    this.note(this.table.cells.claim(key), role);
    return this.peek(key);
  }

  write(key: Key, value: T, place: string): void {
    const { frame } = this;
    const cell = this.table.cells.claim(key);
    this.tape.log.add(
      { kind: 'write', place, role: '', table: this.table.id },
      cell,
      value,
      frame.sources,
    );
    frame.sources = [];
    this.store(cell, value);
  }

  /** Begins the call that will work out this cell. `role` is the caller's reason for asking. */
  call(key: Key, role: string = '', place: string = 'call'): void {
    const { log, calls, stack } = this.tape;
    const isNew = !this.has(key);
    const cell = this.table.cells.claim(key);
    log.add({ kind: 'call', place, role, table: this.table.id }, cell, undefined, []);
    stack.push({
      call: calls.begin(log.length, this.frame.call, cell, isNew),
      cell,
      role,
      sources: [],
    });
  }

  /** Ends the running call. Its value is written to its cell and read by its caller. */
  return(value: T, place: string): T {
    const { log, calls, stack } = this.tape;
    const { call, cell, role, sources } = this.frame;
    stack.pop();
    log.add({ kind: 'return', place, role, table: this.table.id }, cell, value, sources);
    calls.ends[call] = log.length;
    this.store(cell, value);
    this.note(cell, role);
    return value;
  }

  /** Answers a call from the cell, in one step. */
  hit(key: Key, role: string = '', place: string = 'hit'): T {
    const { log, calls } = this.tape;
    const value = this.read(key, role);
    const cell = this.table.cells.claim(key);
    log.add({ kind: 'hit', place, role, table: this.table.id }, cell, value, []);
    calls.begin(log.length, this.frame.call, cell, false);
    return value;
  }

  private get frame(): Frame {
    return this.tape.stack[this.tape.stack.length - 1];
  }

  private lookUp(key: Key): T | undefined {
    const cell = this.table.cells.find(key);
    const written = cell === undefined ? undefined : this.values[cell];
    return written ?? (this.table.start(key) as T | undefined);
  }

  private note(cell: number, role: string): void {
    this.frame.sources.push({ table: this.table.id, cell, role });
  }

  private store(cell: number, value: T): void {
    this.values[cell] = value;
    this.table.extremes.include(value);
  }
}
