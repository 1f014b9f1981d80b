import { grouped } from '../i18n/numbers';
import { type Field, type ListRules, LONGEST_TEXT, type Origin } from './field';
import { splitList } from './number-list';
import { quote, Refusal } from './refusal';
import { readWholeNumber } from './whole-number';

/** Room for a number, a separator and some indentation. */
const CHARACTERS_PER_CELL = 12;
/** What code puts round the rows: `np.array(…)` or `new int[][]`. */
const WRAPPER = /^(?:[a-z.]+\((.*)\)|new \w+\[\]\[\]\s*(.*))$/is;
const BRACKETED_ROW = /[[{(]([^[\]{}()]*)[\]})]/g;

interface GridRules {
  /** The most rows and columns that it takes. */
  rows: number;
  columns: number;
  check: ListRules['check'];
  aliases?: string[];
  /** Each cell is 0 or 1, so a row needs no separators. */
  isBinary?: boolean;
  /** Throws a Refusal if a row has the wrong length. By default, all must be equally long. */
  checkLengths?: (cells: number[][]) => void;
}

export function grid({
  rows,
  columns,
  check,
  aliases = [],
  isBinary = false,
  checkLengths = refuseUneven,
}: GridRules): Field<number[][]> {
  const limits = { rows: grouped(rows), columns: grouped(columns) };
  const longest = Math.max(LONGEST_TEXT, rows * columns * CHARACTERS_PER_CELL);

  function readCell(word: string): number {
    const value = readWholeNumber(word);
    check(value, quote(word));
    return Number(value);
  }

  return {
    kind: 'grid',
    aliases,
    paste: isBinary ? 'bits' : 'grid',
    longest,
    tooLong: new Refusal('input.tooLongGrid', { ...limits, characters: grouped(longest) }),
    read(text, from) {
      const lines = splitRows(text);
      if (lines.length === 0) throw new Refusal('input.empty');
      if (lines.length > rows) {
        throw new Refusal('input.manyRows', { count: grouped(lines.length), limit: limits.rows });
      }
      const cells = lines.map((line) => splitRow(line, from).map(readCell));
      checkLengths(cells);
      const width = cells[0].length;
      if (width === 0) throw new Refusal('input.empty');
      if (width > columns) {
        throw new Refusal('input.manyColumns', { count: grouped(width), limit: limits.columns });
      }
      return cells;
    },
    // The brackets keep the rows apart where the text is shown on one line.
    write: (cells, to) => (to === 'link' ? cells.join(';') : nested(cells, ',\n ')),
    literal: (cells) => nested(cells, ', '),
  };
}

function refuseUneven(cells: number[][]): void {
  const width = cells[0].length;
  const uneven = cells.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    throw new Refusal('input.uneven', { row: uneven + 1, count: cells[uneven].length, width });
  }
}

function nested(cells: number[][], between: string): string {
  return `[${cells.map((row) => `[${row.join(', ')}]`).join(between)}]`;
}

/** Rows end at their brackets, or else at line breaks, or else at semicolons. */
function splitRows(code: string): string[] {
  const text = code.replace(WRAPPER, '$1$2');
  const rows = [...text.matchAll(BRACKETED_ROW)].map(([, row]) => row);
  const outside = text.replace(BRACKETED_ROW, ' ').trim();
  const stray = outside.replace(/^[[{(][\s,;、]*[\]})]/, '').replace(/^[\s,;、]+/, '');
  if (rows.length > 0 && stray && !/[[\]{}()]/.test(stray)) {
    throw new Refusal('input.outsideRows', { text: quote(stray) });
  }
  if (/[[\]{}()]/.test(stray)) throw new Refusal('input.gridBrackets');
  if (rows.length > 1 || (rows.length === 1 && outside)) return rows;

  const bare = (rows[0] ?? text).trim();
  // A spreadsheet's empty row has only separators, and a Markdown table's rule only dashes.
  return bare
    .split(bare.includes('\n') ? '\n' : ';')
    .filter((row) => /[^\s,;"|:]/.test(row.replace(/--+/g, '')));
}

function splitRow(row: string, from: Origin): string[] {
  if (row.trim() === '') return [];
  // Where tabs or semicolons separate the cells, the comma in 1,5 is a decimal mark.
  const decimal = /\d[\t;] *[+-]?\d/.test(row) && /\b\d+,(?!\d{3}\b)\d+/.exec(row)?.[0];
  if (decimal) throw new Refusal('input.notWhole', { text: quote(decimal) });
  const quoted = /"\d+(,\d{3})+"/.exec(row)?.[0];
  if (quoted) throw new Refusal('input.thousands', { text: quote(quoted.slice(1, -1)) });
  return splitList(row, from);
}
