import { exact } from '../../i18n/numbers';
import type { Table } from '../../trace/table';
import { isNumeric } from '../../values/value';
import type { Needs } from './geometry';
import type { Plane } from './plane';
import type { Sheet } from './sheet';

/** Longer values are shortened. */
const MOST_CHARACTERS = 7;

export function needsOf(table: Table, plane: Plane, sheet: Sheet): Needs {
  const { low, high, longestText } = table.extremes;
  // An aligned strip has the columns' width, so its numbers must fit in that too.
  const above = sheet.strip?.aligned ? sheet.strip.items.filter(isNumeric) : [];
  const ends = [...plane.columns.at(0), ...plane.columns.at(plane.columns.length - 1)];
  // A column's label has no box round it, so its minus sign needs no room of its own.
  const written = [
    low,
    high,
    ...above,
    ...ends.map((end) => (typeof end === 'number' ? Math.abs(end) : end)),
  ];
  const longest = Math.max(longestText, ...written.map((value) => exact(value).length));
  return {
    rows: plane.rows.length,
    columns: plane.columns.length,
    isRow: plane.isRow,
    characters: Math.min(longest, MOST_CHARACTERS),
    strip: stripKind(sheet),
    earlier: sheet.earlier?.count ?? 0,
    earlierAreTable: Boolean(sheet.earlier?.look),
    hasRowItems: Boolean(sheet.rowItem),
    hasRowNotes: Boolean(sheet.rowNote),
    hasSpans: Boolean(sheet.spans),
    hasCompared: Boolean(sheet.compared),
    margins: sheet.frame?.margins,
  };
}

function stripKind({ strip }: Sheet): Needs['strip'] {
  if (!strip) return 'none';
  if (!strip.aligned) return 'loose';
  return strip.note ? 'noted' : 'aligned';
}
