import { range } from 'd3';
import { IndexedCells, KeyedCells } from '../../trace/cells';
import type { Key } from '../../trace/step';
import type { Table } from '../../trace/table';

export interface Position {
  row: number;
  column: number;
}

/** A rectangle of a table, by position. */
export interface Part {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

/** Lays a table flat: the last part of a key picks the column, and the rest picks the row. */
export class Plane {
  readonly rows: Key[];
  readonly columns: Key[number][];
  /** True for a table with one index, which is drawn as a single row. */
  readonly isRow: boolean;
  private readonly rowOf: Map<string, number>;
  private readonly columnOf: Map<Key[number], number>;

  constructor({ cells }: Table) {
    if (cells instanceof KeyedCells) {
      const rows = new Map(cells.keys.map((key) => [rowName(key), key.slice(0, -1)]));
      this.rows = [...rows.values()].sort(compareKeys);
      this.columns = [...new Set(cells.keys.map((key) => key[key.length - 1]))].sort(compareParts);
    } else {
      const { size } = cells as IndexedCells;
      const rows = new IndexedCells(size.slice(0, -1));
      this.rows = range(rows.count).map((index) => rows.keyOf(index));
      this.columns = range(size[size.length - 1]);
    }
    this.isRow = this.rows.length === 1 && this.rows[0].length === 0;
    this.rowOf = new Map(this.rows.map((row, index) => [row.join('\n'), index]));
    this.columnOf = new Map(this.columns.map((column, index) => [column, index]));
  }

  keyAt({ row, column }: Position): Key {
    return [...this.rows[row], this.columns[column]];
  }

  positionOf(key: Key): Position {
    return {
      row: this.rowOf.get(rowName(key)) ?? 0,
      column: this.columnOf.get(key[key.length - 1]) ?? 0,
    };
  }
}

const planes = new WeakMap<Table, Plane>();

/** Laying out a large keyed table sorts all its keys, so each table is laid out once. */
export function planeOf(table: Table): Plane {
  const plane = planes.get(table) ?? new Plane(table);
  planes.set(table, plane);
  return plane;
}

/** A cell as code would name it: dp[1][3]. */
export function cellName(table: Table, key: Key): string {
  const parts = key.map((part) => String(part).replace(/^-/, '−'));
  return `${table.name}[${parts.join(table.cells.joint)}]`;
}

function rowName(key: Key): string {
  return key.length === 2 ? String(key[0]) : key.slice(0, -1).join('\n');
}

function compareParts(a: Key[number], b: Key[number]): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return String(a).localeCompare(String(b), 'en', { numeric: true });
}

function compareKeys(a: Key, b: Key): number {
  return a.map((part, index) => compareParts(part, b[index])).find(Boolean) ?? 0;
}
