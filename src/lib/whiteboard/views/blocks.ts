// Tables, or slices of one, side by side on one plane. Arrows can then go from each to any other.
import { sum } from 'd3';
import type { Plane, Position } from '../../figure/sheet/plane';
import { cellFor, type Formula, stateFor, type Table } from '../../notation/formula';
import type { State } from '../../recurrence/recurrence';
import type { Axis } from '../../trace/axis';
import type { Key } from '../../trace/key';

/** A table with one index has no columns of its own. It stands upright, as a single one. */
export interface Block {
  table: Table;
  /** With three indexes: the first, which is the same for all its cells. */
  slice?: number;
  columns?: Axis;
}

export class BlockPlane implements Plane {
  readonly isRow = false;
  readonly columns: Axis;
  /** The first column of each block. */
  readonly starts: number[];

  constructor(
    private readonly formula: Formula,
    readonly rows: Axis,
    readonly blocks: Block[],
  ) {
    const widths = blocks.map(({ columns }) => columns?.length ?? 1);
    this.starts = widths.map((_, at) => sum(widths.slice(0, at)));
    this.columns = {
      length: sum(widths),
      width: 1,
      at: (column) => this.locate(column).within ?? [''],
      indexOf: (parts) => blocks[0].columns?.indexOf(parts) ?? -1,
    };
  }

  keyAt({ row, column }: Position): Key {
    const { block, within = [] } = this.locate(column);
    const indexes = [block.slice ?? [], this.rows.at(row), within].flat() as number[];
    return stateFor(this.formula, block.table.number, indexes);
  }

  /** A cell of a slice that is not shown lies just past the left edge. */
  positionOf(key: Key): Position {
    if (key.length === 0) return { row: 0, column: -1 };
    const { table, indexes } = cellFor(this.formula, key as State);
    const at = this.blocks.findIndex(
      (block) => block.table === table && (block.slice ?? indexes[0]) === indexes[0],
    );
    const row = Math.max(0, this.rows.indexOf(indexes.length > 2 ? [indexes[1]] : [indexes[0]]));
    if (at < 0) return { row, column: -1 };
    return {
      row,
      column:
        this.starts[at] + Math.max(0, this.blocks[at].columns?.indexOf(indexes.slice(-1)) ?? 0),
    };
  }

  private locate(column: number): { block: Block; within: Key | undefined } {
    const at = this.starts.findLastIndex((start) => start <= column);
    return {
      block: this.blocks[at],
      within: this.blocks[at].columns?.at(column - this.starts[at]),
    };
  }
}
