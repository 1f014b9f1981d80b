// The text that a lesson starts the reader on: its own recurrence, with some lines left blank.
import { sort } from 'd3';

/** A line goes on in those after it that begin with a space. */
const BETWEEN_LINES = /\n(?! )/;
const CASE = /^(\w+)\[.*? = (.*)/s;

/**
 * A blank line keeps its left side. The cases that read cells are left blank first, then the
 * answer, and then the base cases, each kind from the bottom up. Without `blanks`, nothing is given.
 */
export function starterOf(text: string, blanks: number | undefined): string {
  if (blanks === undefined) return '';
  const lines = text.trim().split(BETWEEN_LINES);
  const tables = lines.flatMap((line) => CASE.exec(line)?.[1] ?? []);

  function rankOf(line: string): number {
    const [, , value] = CASE.exec(line) ?? [];
    if (value === undefined) return line.startsWith('answer') ? 1 : 3;
    return tables.some((table) => value.includes(`${table}[`)) ? 0 : 2;
  }
  const blank = sort(lines.toReversed(), rankOf).slice(0, blanks);
  return lines
    .filter((line) => !line.startsWith('#'))
    .map((line) => (blank.includes(line) ? line.replace(/ = .*/s, ' = ') : line))
    .join('\n');
}
