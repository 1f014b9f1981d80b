import { range } from 'd3';
import type { Part, Plane } from '../figure/sheet/plane';
import { earlierInSight, hasCell, type Sheet } from '../figure/sheet/sheet';
import type { Moment } from '../trace/moment';
import { isInfinite, type Value } from '../values/value';
import { escapeMarkdown } from './snippets';

/** A table as rows of plain values. A cell that the method never uses is null. */
export interface Tabulated {
  corner: string;
  columns: string[];
  rows: { label: string; cells: (Value | undefined | null)[]; corners?: (string | undefined)[] }[];
}

/** No part has more rows or columns than this. */
export const MOST = 40;

export function whole(plane: Plane): Part {
  return { row: 0, column: 0, rows: plane.rows.length, columns: plane.columns.length };
}

/** A one-row table comes with the faint rows above it, as many as a part may have. */
export function tabulate(moment: Moment, sheet: Sheet, plane: Plane, part: Part): Tabulated {
  const columns = range(part.column, part.column + part.columns);
  const { earlier } = sheet;
  const faint = earlier
    ? earlierInSight(earlier, MOST).map((row) => ({
        label: earlier.label(row),
        cells: columns.map((column) =>
          earlier.look && !earlier.look(row, column) ? null : earlier.value(row, column),
        ),
        corners: columns.map((column) => earlier.corner?.(row, column)),
      }))
    : [];
  const live = range(part.row, part.row + part.rows).map((row) => ({
    label: [
      sheet.rowLabel(plane.rows.at(row)),
      sheet.rowNote?.(plane.rows.at(row)),
      sheet.rowItem?.(plane.rows.at(row)),
    ]
      .filter(Boolean)
      .join(', '),
    cells: columns.map((column) => {
      const key = plane.keyAt({ row, column });
      return hasCell(sheet, moment, key) ? moment.value(key) : null;
    }),
    corners: columns.map((column) => sheet.corner?.(plane.keyAt({ row, column }))),
  }));
  const { compared } = sheet;
  const second = compared
    ? [{ label: compared.label, cells: columns.map((column) => compared.moment.value([column])) }]
    : [];
  // Where rows have their letters, so do columns.
  const itemOver = (column: number): Value[] =>
    sheet.rowItem && sheet.strip?.aligned && sheet.strip.items[column] !== ''
      ? [sheet.strip.items[column]]
      : [];
  return {
    corner: sheet.columnName,
    columns: columns.map((column) => [plane.columns.at(column)[0], ...itemOver(column)].join(', ')),
    rows: [...faint, ...live, ...second],
  };
}

/** When the run is over, a cell with no value is one that it never needed. */
export function finished(table: Tabulated): Tabulated {
  const rows = table.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell ?? null) }));
  return { ...table, rows };
}

function lines({ corner, columns, rows }: Tabulated): string[][] {
  return [
    [corner, ...columns],
    ...rows.map(({ label, cells }) => [
      label,
      ...cells.map((cell) =>
        isInfinite(cell ?? undefined) ? String(cell).replace('Infinity', '∞') : String(cell ?? ''),
      ),
    ]),
  ];
}

export function toMarkdown(table: Tabulated): string {
  const [head, ...body] = lines(table).map(
    (cells) => `| ${cells.map(escapeMarkdown).join(' | ')} |`,
  );
  return [head, `|---|${'---:|'.repeat(table.columns.length)}`, ...body].join('\n');
}

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\^{}',
  '~': '\\~{}',
  // LaTeX's usual text font has no such characters, or has others in their places.
  '∞': '$\\infty$',
  '∅': '$\\emptyset$',
  '␣': '$\\sqcup$',
  '|': '$|$',
  '<': '$<$',
  '>': '$>$',
};

/** An `array`, which LaTeX, MathJax and KaTeX all take. */
export function toLatex(table: Tabulated): string {
  const cell = (text: string): string =>
    /^-?\d*$/.test(text)
      ? text
      : `\\text{${text.replace(/[\\^~#$%&_{}∞∅␣|<>]/g, (mark) => LATEX[mark] ?? `\\${mark}`)}}`;
  const [head, ...body] = lines(table).map((cells) => cells.map(cell).join(' & '));
  const layout = `l|${'r'.repeat(table.columns.length)}`;
  return `\\[\n\\begin{array}{${layout}}\n${head} \\\\\n\\hline\n${body.join(' \\\\\n')}\n\\end{array}\n\\]`;
}
