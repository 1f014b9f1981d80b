import type { Box } from '../route';
import type { Position } from './plane';

/** The width of a digit, as a share of the font's size. */
export const DIGIT = 0.6;
/** How much further out a row's item stands when the row has a note as well. */
export const NOTE_ROOM = 18;
const HEADER = 20;
const ARROW_BAND = 50;
/** Rows stand this close only if that lets them all show. A cell is 24 high, to be easy to press. */
const TIGHT_PITCH = 26;
/** The line under a grid that says how many rows are out of sight. */
const CUE = 14;

/** What a sheet needs room for. It stays the same from step to step, so that nothing jumps. */
export interface Needs {
  rows: number;
  columns: number;
  isRow: boolean;
  characters: number;
  /** `noted` is aligned, with room for notes above and a bracket below. */
  strip: 'noted' | 'aligned' | 'loose' | 'none';
  earlier: number;
  earlierAreTable: boolean;
  hasRowItems: boolean;
  hasRowNotes: boolean;
  hasSpans: boolean;
  hasCompared: boolean;
  /** The room for labels, where a sheet has its own: on the left of a wide one and a narrow one, and above. */
  margins?: { wide: number; narrow: number; top: number };
  large?: boolean;
}

/** Where everything goes. `rows` and `columns` are how many are in sight. */
export interface Geometry {
  rows: number;
  columns: number;
  left: number;
  top: number;
  pitchX: number;
  pitchY: number;
  cellWidth: number;
  cellHeight: number;
  font: number;
  characters: number;
  headerY: number;
  arrowRise: number;
  earlierTop: number;
  earlierRows: number;
  earlierPitch: number;
  comparedTop: number;
  bottom: number;
}

function stripRoom({ strip, isRow, margins }: Needs, isShort: boolean): number {
  const short = { noted: 62, aligned: 28, loose: isRow ? 46 : 40, none: 0 };
  return margins?.top ?? (isShort ? short : { noted: 84, aligned: 44, loose: 46, none: 0 })[strip];
}

/** The least height in which every row of a grid shows. */
export function wholeHeight(needs: Needs): number {
  return stripRoom(needs, true) + HEADER + 4 + needs.rows * TIGHT_PITCH;
}

/** Cells as large as the room allows. If they would be too small, fewer are shown. */
export function fit(needs: Needs, width: number, height: number, zoom: number = 1): Geometry {
  const narrow = width < 560;
  const labels = narrow
    ? 54
    : needs.isRow && (needs.strip === 'loose' || needs.strip === 'none')
      ? 118
      : 78;
  const items = (narrow ? 70 : 92) + (needs.hasRowNotes ? NOTE_ROOM : 0);
  const gutter =
    needs.margins?.[narrow ? 'narrow' : 'wide'] ?? (needs.hasRowItems ? items : labels);
  const room = width - gutter - 4;
  const smallest = Math.max(
    28,
    (needs.characters * 12 * DIGIT + (needs.isRow || needs.margins ? 12 : 20)) * zoom,
  );
  const pitchX = share(room, needs.columns, smallest, 108);
  const columns = inSight(room, pitchX, needs.columns);
  const gapX = Math.max(4, Math.min(pitchX * (needs.isRow ? 0.14 : 0.22), 24));
  const cellWidth = pitchX - gapX;

  const stripHeight = stripRoom(needs, height < 380);
  const vertical = needs.isRow
    ? stackRow(needs, stripHeight, height)
    : stackGrid(needs, stripHeight, height, zoom, pitchX);
  const fitted = (cellWidth - 8) / (needs.characters * DIGIT);
  const font = Math.max(10, Math.min(fitted, vertical.cellHeight * 0.52, needs.large ? 28 : 17));
  return {
    ...vertical,
    columns,
    left: gutter + gapX / 2 + Math.max(0, room - columns * pitchX) / 2,
    pitchX,
    cellWidth,
    font,
    characters: Math.floor((cellWidth - 3) / (font * DIGIT)),
  };
}

type Vertical = Omit<Geometry, 'columns' | 'left' | 'pitchX' | 'cellWidth' | 'font' | 'characters'>;

function stackGrid(
  needs: Needs,
  stripHeight: number,
  height: number,
  zoom: number,
  pitchX: number,
): Vertical {
  const top = stripHeight + HEADER + 4;
  const isWhole = zoom === 1 && needs.rows * TIGHT_PITCH <= height - top && height < 380;
  const least = isWhole ? TIGHT_PITCH : Math.max(28, (height < 300 ? 28 : 33) * zoom);
  const pitchY = share(height - top, needs.rows, least, Math.min(92, pitchX * 1.3));
  const isCut = inSight(height - top, pitchY, needs.rows) < needs.rows;
  const rows = inSight(height - top - (isCut ? CUE : 0), pitchY, needs.rows);
  const cellHeight = Math.max(24, pitchY * 0.73);
  const bottom = top + rows * pitchY + (isCut ? CUE : 0);
  const unused = { earlierTop: 0, earlierRows: 0, earlierPitch: 0, comparedTop: 0 };
  return { rows, top, pitchY, cellHeight, bottom, headerY: top - 13, arrowRise: 26, ...unused };
}

/** From the top: strip, earlier, arrows, the row, its indexes, then spans or the compared row. */
function stackRow(needs: Needs, stripHeight: number, height: number): Vertical {
  // Each row has a band for its arrows. Where height is short, rows and bands give way together.
  const labels = HEADER + 4 + (needs.hasSpans ? 30 : 0);
  const eachRow = (height - stripHeight - labels) / (needs.hasCompared ? 2 : 1);
  const cellHeight = Math.min(
    height < 290 || needs.hasCompared ? 42 : 52,
    Math.max(26, eachRow * 0.45),
  );
  const band = Math.min(ARROW_BAND, Math.max(26, eachRow - cellHeight));
  const below = labels + (needs.hasCompared ? band + cellHeight : 0);
  const room = Math.max(0, height - stripHeight - band - cellHeight - below);
  const earlierPitch = share(
    room,
    needs.earlier,
    needs.earlierAreTable ? 28 : 19,
    needs.earlierAreTable ? 58 : 26,
  );
  const earlierRows = Math.min(needs.earlier, Math.floor(room / earlierPitch + 0.01));
  const used = earlierRows * earlierPitch;
  // A row stays close to a strip whose items stand over its cells.
  const drop = needs.strip === 'aligned' ? 0 : Math.min((room - used) / 2, 60);
  const top = stripHeight + used + drop + band;
  return {
    rows: 1,
    top,
    pitchY: cellHeight,
    cellHeight,
    headerY: top + cellHeight + 13,
    arrowRise: band - 8,
    earlierTop: stripHeight + 2,
    earlierRows,
    earlierPitch,
    comparedTop: top + cellHeight + HEADER + band,
    bottom: top + cellHeight + below,
  };
}

function share(room: number, count: number, least: number, most: number): number {
  return Math.max(least, Math.min(room / Math.max(count, 1), most));
}

function inSight(room: number, pitch: number, count: number): number {
  return Math.max(1, Math.min(count, Math.floor(room / pitch + 0.01)));
}

/** A cell's box, given the position at the top left of the view. */
export function boxAt(geometry: Geometry, origin: Position, { row, column }: Position): Box {
  return {
    x: geometry.left + (column - origin.column) * geometry.pitchX,
    y: geometry.top + (row - origin.row) * geometry.pitchY,
    width: geometry.cellWidth,
    height: geometry.cellHeight,
  };
}
