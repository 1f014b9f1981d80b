import type { State } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';
import { pastLimit } from '../fault';
import { cellFor, type Formula, stateFor } from '../formula';
import { LIMITS } from '../limits';

const BLOCK = 16;
/** Growing moves every cell to a new bucket, so it is done seldom. The limit just fits a step. */
const [FIRST_SIZE, GROWTH] = [128, 4];

/**
 * The cells of one run, in all its tables. Each has a number, in the order in which they were met.
 * It is a hash table of its own, because a Map of two million keys takes seconds to fill.
 */
export class Store {
  count: number = 0;
  /** By cell: its table's number. */
  tables: Uint8Array = new Uint8Array(FIRST_SIZE);
  /** By cell: three indexes, of which those that its table lacks are 0. */
  private indexes: Float64Array = new Float64Array(3 * FIRST_SIZE);
  /** By cell. Undefined until it has been worked out. */
  readonly values: (Value | undefined)[] = [];
  /** Each holds a cell's number plus one, or 0 if it is free. */
  private buckets: Int32Array = new Int32Array(2 * FIRST_SIZE);

  private readonly arities: number[];

  constructor(private readonly formula: Formula) {
    this.arities = formula.tables.map(({ indexes }) => indexes.length);
  }

  find(table: number, i: number, j: number = 0, k: number = 0): number | undefined {
    const found = this.buckets[this.bucketOf(table, i, j, k)];
    return found > 0 ? found - 1 : undefined;
  }

  /** The cell's number. It is added if it is new. */
  claim(table: number, i: number, j: number = 0, k: number = 0): number {
    if (this.count === this.tables.length) this.grow();
    const bucket = this.bucketOf(table, i, j, k);
    if (this.buckets[bucket] > 0) return this.buckets[bucket] - 1;
    if (this.count === LIMITS.cells) throw pastLimit('cells');

    const cell = this.count++;
    this.buckets[bucket] = cell + 1;
    this.tables[cell] = table;
    this.indexes[3 * cell] = i;
    this.indexes[3 * cell + 1] = j;
    this.indexes[3 * cell + 2] = k;
    this.values.push(undefined);
    return cell;
  }

  indexOf(cell: number, axis: number): number {
    return this.indexes[3 * cell + axis];
  }

  indexesOf(cell: number): number[] {
    return [...this.indexes.subarray(3 * cell, 3 * cell + this.arities[this.tables[cell]])];
  }

  stateOf(cell: number): State {
    return stateFor(this.formula, this.tables[cell], this.indexesOf(cell));
  }

  cellOf(state: State): number | undefined {
    const { table, indexes } = cellFor(this.formula, state);
    if (indexes.length !== table?.indexes.length) return undefined;
    return this.find(table.number, indexes[0], indexes[1], indexes[2]);
  }

  /** The bucket that holds the cell, or the free one that would. */
  private bucketOf(table: number, i: number, j: number, k: number): number {
    const { buckets, indexes } = this;
    // Neighbours in a row get neighbouring buckets, which the processor fetches together.
    const arity = this.arities[table];
    const last = arity === 1 ? i : arity === 2 ? j : k;
    const row = mixed(mixed(table, arity > 1 ? i : 0), arity > 2 ? j : 0);
    const block = mixed(row, Math.floor(last / BLOCK)) >>> 12;
    for (let bucket = block * BLOCK + (last & (BLOCK - 1)); ; bucket += BLOCK + 1) {
      const cell = buckets[(bucket &= buckets.length - 1)] - 1;
      const at = 3 * cell;
      if (cell < 0) return bucket;
      if (
        indexes[at] === i &&
        indexes[at + 1] === j &&
        indexes[at + 2] === k &&
        this.tables[cell] === table
      )
        return bucket;
    }
  }

  private grow(): void {
    const { tables, indexes } = this;
    const size = GROWTH * tables.length;
    (this.tables = new Uint8Array(size)).set(tables);
    (this.indexes = new Float64Array(3 * size)).set(indexes);
    this.buckets = new Int32Array(2 * size);
    for (let cell = 0, at = 0; cell < this.count; cell++, at += 3)
      this.buckets[this.bucketOf(tables[cell], indexes[at], indexes[at + 1], indexes[at + 2])] =
        cell + 1;
  }
}

/** Stirs a whole number of up to 53 bits into a hash. */
function mixed(hash: number, index: number): number {
  return Math.imul((hash >>> 15) ^ hash ^ index ^ (index * 2 ** -32), 0x9e3779b1) + 1;
}
