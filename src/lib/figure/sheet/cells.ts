import { range } from 'd3';
import { type Key, sameKey } from '../../trace/key';
import type { Moment } from '../../trace/moment';
import type { Table } from '../../trace/table';
import type { Value } from '../../values/value';
import type { Box } from '../route';
import type { Spotlight } from '../spotlight';
import type { Tone } from '../tone';
import { boxAt, type Geometry } from './geometry';
import { cellName, type Position } from './plane';
import { hasCell, type Sheet } from './sheet';
import type { SheetWindow } from './window';

/** What is true of a cell for as long as the view stands still. */
export interface Seat extends Position {
  key: Key;
  name: string;
  /** The table that it belongs to, where the sheet shows several as one. */
  owner: string | undefined;
  geometry: Geometry;
  /** Undefined for a cell that is out of sight. */
  box: Box | undefined;
}

/** All that is drawn or said of a cell at one step. */
export interface CellState {
  seat: Seat;
  used: boolean;
  value: Value | undefined;
  /** Its part in this step. */
  part: 'current' | 'read' | undefined;
  look: 'unused' | 'plain' | 'current' | 'read' | 'asked';
  blank: boolean | undefined;
  dropped: boolean | undefined;
  tone: Tone | undefined;
  mark: string | undefined;
  corner: string | undefined;
  vacant: string;
  chosen: boolean;
  tabindex: number | undefined;
}

/** The cells in sight, row by row, and with them one that has strayed out of it. */
export function seatsOf(view: SheetWindow, table: Table, stray: Position | undefined): Seat[][] {
  const { plane, geometry, origin } = view;
  const seatAt = (position: Position): Seat => {
    const key = plane.keyAt(position);
    const box = position === stray ? undefined : boxAt(geometry, origin, position);
    const owner = table.cells.tableOf?.(key);
    return { ...position, key, name: cellName(table, key), owner, geometry, box };
  };
  const columns = range(origin.column, origin.column + geometry.columns);
  const rows = range(origin.row, origin.row + geometry.rows).map((row) =>
    columns.map((column) => seatAt({ row, column })),
  );
  if (!stray) return rows;

  const shared = rows[stray.row - origin.row];
  if (shared) shared.splice(stray.column < origin.column ? 0 : shared.length, 0, seatAt(stray));
  else rows.splice(stray.row < origin.row ? 0 : rows.length, 0, [seatAt(stray)]);
  return rows;
}

/** What decides the state of every cell. */
interface Showing {
  moment: Moment;
  sheet: Sheet;
  spotlight: Spotlight;
  chosen: Key | undefined;
  focus: Position | undefined;
}

export function stateOf(
  seat: Seat,
  { moment, sheet, spotlight, chosen, focus }: Showing,
): CellState {
  const { key, row, column } = seat;
  const used = hasCell(sheet, moment, key);
  const arrow = spotlight.arrows.find(({ from }) => sameKey(from, key));
  return {
    seat,
    used,
    value: used ? moment.value(key) : undefined,
    part: sameKey(spotlight.key, key) ? 'current' : arrow && 'read',
    look: used && !sheet.idle?.(key) ? lookOf(key, spotlight, Boolean(arrow)) : 'unused',
    blank: sheet.blank?.(key),
    dropped: sheet.dropped?.(key),
    tone: arrow?.tone,
    mark: sameKey(sheet.mark?.key, key) ? sheet.mark?.label : undefined,
    corner: sheet.corner?.(key),
    vacant: sheet.vacant ?? '?',
    chosen: sameKey(chosen, key),
    tabindex: focus && (focus.row === row && focus.column === column ? 0 : -1),
  };
}

function lookOf(key: Key, spotlight: Spotlight, isRead: boolean): CellState['look'] {
  if (sameKey(spotlight.asked ?? spotlight.key, key)) return spotlight.asked ? 'asked' : 'current';
  return isRead ? 'read' : 'plain';
}
