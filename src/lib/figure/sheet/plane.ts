import { type Axis, productAxis } from '../../trace/axis';
import type { Key } from '../../trace/key';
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
  readonly rows: Axis;
  readonly columns: Axis;
  /** True for a table with one index, which is drawn as a single row. */
  readonly isRow: boolean;

  constructor({ cells }: Table) {
    const axes = cells.axes();
    this.rows = productAxis(axes.slice(0, -1));
    this.columns = axes[axes.length - 1];
    this.isRow = axes.length === 1;
  }

  keyAt({ row, column }: Position): Key {
    return [...this.rows.at(row), ...this.columns.at(column)];
  }

  positionOf(key: Key): Position {
    return {
      row: Math.max(0, this.rows.indexOf(key.slice(0, -1))),
      column: Math.max(0, this.columns.indexOf(key.slice(-1))),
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
  return table.cells.nameOf?.(key) ?? `${table.name}[${parts.join(table.cells.joint)}]`;
}
