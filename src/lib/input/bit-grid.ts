import { type Field, within } from './field';
import { grid } from './grid';

interface BitGridRules {
  /** The most rows and columns that it takes. */
  rows: number;
  columns: number;
  aliases?: string[];
}

/** Rows as a link has them: `101;011`. */
const RUN_TOGETHER = /^\d[\d;]*$/;

/** A grid whose cells are the texts "0" and "1", and not numbers. */
export function bitGrid(rules: BitGridRules): Field<string[][]> {
  const numbers = grid({ ...rules, check: within(0, 1), isBinary: true });
  return {
    ...numbers,
    read(text, from) {
      const spread = RUN_TOGETHER.test(text) ? text.replace(/\d(?=\d)/g, '$& ') : text;
      return numbers.read(spread, from).map((row) => row.map(String));
    },
    write(cells, to) {
      if (to === 'link') return cells.map((row) => row.join('')).join(';');
      const digits = cells.map((row) => row.map(Number));
      return numbers.write(digits, to);
    },
    literal: (cells) => JSON.stringify(cells).replaceAll(',', ', '),
  };
}
