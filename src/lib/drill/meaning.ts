// What a cell of a practice problem means. The message `meaning.<table>` says it, and each `{gap}`
// there is an expression in the notation, such as `{s[i:j+1]}`. `{i|house|houses}` agrees with one.
import { formulaOf } from '../notation/check/check';
import { cellFor, type Formula, type Table } from '../notation/formula';
import { shown } from '../notation/run/datum';
import { type Inputs, type Run, solve } from '../notation/run/solve';
import type { State } from '../recurrence/recurrence';
import { atOnce } from '../trace/slices';

const GAP = /\{([^|}]+)(?:\|([^|}]*)\|([^|}]*))?\}/g;

export function withGapsFilled(message: string, fill: (expression: string) => string): string {
  return message.replace(GAP, (_, expression: string, one?: string, many?: string) => {
    const value = fill(expression);
    return (value === '1' ? one : many) ?? value;
  });
}

/** In the values of one run. A gap may use the text's definitions and the names of the table's indexes. */
export function cellInWords(run: Run, state: State, messages: Record<string, string>): string {
  const { table, indexes } = cellFor(run.formula, state);
  const known: Inputs = Object.fromEntries([
    ...run.formula.definitions.map(({ name }, at) => [name, run.globals[at]]),
    ...table.indexes.map((name, axis) => [name, indexes[axis]]),
  ]);
  return withGapsFilled(messages[`meaning.${table.name}`], (expression) =>
    shown(atOnce(solve(formulaOf(`answer = ${expression}`, Object.keys(known)), known)).answer),
  );
}

/** A name, or a text in quotes, whose words are no names. */
const WORD = /"[^"]*"|[A-Za-z_]\w*/g;
/** These need no brackets inside another expression. */
const WHOLE = ['literal', 'name', 'list', 'index', 'slice', 'call', 'fold'];

/**
 * For any cell of a table, with these names for its indexes. The reader has not seen our text, so
 * its definitions are written out.
 */
export function gapsAsCode(
  { text, definitions }: Formula,
  table: Table,
  names: string[],
  messages: Record<string, string>,
): string {
  const meant = new Map<string, string>();
  const rewritten = (code: string): string => code.replace(WORD, (word) => meant.get(word) ?? word);
  for (const { name, value } of definitions) {
    if (!value) continue;
    const code = rewritten(text.slice(value.from, value.to));
    meant.set(name, WHOLE.includes(value.kind) ? code : `(${code})`);
  }
  table.indexes.forEach((index, axis) => meant.set(index, names[axis]));
  return withGapsFilled(messages[`meaning.${table.name}`], rewritten);
}
