import { grouped } from '../../i18n/numbers';
import type { Translate } from '../../i18n/translate';
import type { Spotlight } from '../spotlight';
import type { Geometry } from './geometry';
import type { Plane, Position } from './plane';

/** The part of a table that is in sight, and how it is drawn. */
export interface SheetWindow {
  plane: Plane;
  geometry: Geometry;
  origin: Position;
}

/** Where the cell of this step is, or the one that the reader is asked for. */
export function currentOf(plane: Plane, { key, asked }: Spotlight): Position | undefined {
  const main = asked ?? key;
  return main && plane.positionOf(main);
}

export function isInSight(view: SheetWindow, position: Position): boolean {
  const nearest = nearestInSight(view, position);
  return nearest.row === position.row && nearest.column === position.column;
}

/** Says that a picture holds only some of its table. */
export function describePart(
  { plane, geometry }: Omit<SheetWindow, 'origin'>,
  t: Translate,
): string {
  return t(plane.isRow ? 'view.part.row' : 'view.part', {
    shown: plane.isRow ? geometry.columns : `${geometry.rows} × ${geometry.columns}`,
    whole: [...(plane.isRow ? [] : [plane.rows.length]), plane.columns.length]
      .map(grouped)
      .join(' × '),
  });
}

export function nearestInSight({ geometry, origin }: SheetWindow, at: Position): Position {
  return {
    row: clamp(at.row, origin.row, origin.row + geometry.rows - 1),
    column: clamp(at.column, origin.column, origin.column + geometry.columns - 1),
  };
}

/** The nearest origin that shows nothing beyond the table's edges. */
export function settle(
  { plane, geometry }: Omit<SheetWindow, 'origin'>,
  origin: Position,
): Position {
  return {
    row: clamp(Math.round(origin.row), 0, plane.rows.length - geometry.rows),
    column: clamp(Math.round(origin.column), 0, plane.columns.length - geometry.columns),
  };
}

/**
 * An origin that shows `main`, and `others` too if they fit. The view moves only when it must,
 * and then to the middle, so that it stands still for many steps.
 */
export function follow(view: SheetWindow, main: Position, others: Position[] = []): Position {
  const along = (axis: keyof Position, size: number): number => {
    const all = [main, ...others].map((position) => position[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const [from, to] = high - low < size ? [low, high] : [main[axis], main[axis]];
    const now = view.origin[axis];
    return from >= now && to < now + size ? now : Math.ceil((from + to - size + 1) / 2);
  };
  return settle(view, {
    row: along('row', view.geometry.rows),
    column: along('column', view.geometry.columns),
  });
}

/** Where a key takes the focus, as in the ARIA grid pattern; undefined for any other key. */
export function moveFocus(
  { plane, geometry }: SheetWindow,
  { row, column }: Position,
  { key, ctrlKey, metaKey }: KeyboardEvent,
): Position | undefined {
  const corner = ctrlKey || metaKey;
  const [pageDown, pageAcross] = plane.isRow ? [0, geometry.columns] : [geometry.rows, 0];
  const target = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    PageUp: [row - pageDown, column - pageAcross],
    PageDown: [row + pageDown, column + pageAcross],
    Home: [corner ? 0 : row, 0],
    End: [corner ? Infinity : row, Infinity],
  }[key];
  if (!target) return undefined;
  return {
    row: clamp(target[0], 0, plane.rows.length - 1),
    column: clamp(target[1], 0, plane.columns.length - 1),
  };
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
