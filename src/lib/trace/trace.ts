import { bisectLeft } from 'd3';
import type { Calls } from './calls';
import { History } from './history';
import type { Log } from './log';
import type { Key, Step, Value } from './step';
import type { Table } from './table';

export type Answer = Value | boolean;

/** A finished run, which can be read at any step in the same short time. */
export class Trace {
  readonly length: number;
  private readonly histories: History[];

  constructor(
    private readonly log: Log,
    readonly tables: readonly Table[],
    readonly calls: Calls,
    /** The last step of each round of the outer loop. An empty round repeats the one before. */
    readonly rounds: readonly number[],
    readonly answer: Answer,
  ) {
    this.length = log.length;
    this.histories = tables.map((table) => new History(log, table));
  }

  /** Step `k`, from 1 to the length. */
  step(k: number): Step {
    const { kind, place, role, table: id, reads } = this.log.stencil(k);
    const cell = this.log.cell(k);
    return {
      kind,
      place,
      role,
      table: this.tables[id],
      key: this.tables[id].cells.keyOf(cell),
      value: this.log.value(k),
      reads: reads.map((read) => {
        const table = this.tables[read.table];
        const key = table.cells.keyOf(cell + read.offset);
        const written = this.lastWrite(table, key, k - 1);
        const value = written ? this.log.value(written) : table.start(key);
        return { table, key, role: read.role, value };
      }),
    };
  }

  /** The last step up to `k` that wrote the cell, or 0. */
  lastWrite(table: Table, key: Key, k: number): number {
    const cell = table.cells.find(key);
    return cell === undefined ? 0 : this.histories[table.id].lastWrite(cell, k);
  }

  /** What the cell holds just after step `k`. */
  valueAt(table: Table, key: Key, k: number): Value | undefined {
    const written = this.lastWrite(table, key, k);
    if (written) return this.log.value(written);
    return k >= table.born ? table.start(key) : undefined;
  }

  roundOf(k: number): number {
    return bisectLeft(this.rounds, k);
  }
}
