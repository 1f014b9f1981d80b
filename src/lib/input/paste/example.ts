import { plainCharacters } from '../characters';
import { refuseColumns, splitByHeadings } from './columns';
import type { Field } from '../field';
import { splitByNames } from './names';
import { Refusal } from '../refusal';

// In an example a label ends with a colon. In LeetCode's console it has a line to itself.
export const INPUT_LABEL =
  /(?:(?:last executed )?input|(?:最后执行的)?输入|輸入)(?:\s*[:：]| *$)/im;
export const OUTPUT_LABEL =
  /(?:output|explanation|expected|stdout|标准输出|输出|輸出|解释|解釋|预期结果)(?:\s*[:：]| *$)/im;
const QUOTED_LIST = /["'“‘「](\[[^\]]*\])["'”’」]/g;
/** A list, a list of rows, or a word. */
const ARGUMENT = /\[[^[\]]*(?:\[[^[\]]*\][^[\]]*)*\]|[^\s,;]+/g;
const SHAPES: Partial<Record<Field['kind'], RegExp>> = {
  number: /^(?!\[.*\]$)/s,
  list: /^\[[^[]*\]$/,
  words: /^\[[^[]*\]$/,
  grid: /^\[\s*(\[.*)?\]$/s,
};

/**
 * Shares out what was typed or pasted in the field `name`. A LeetCode example, a line of code
 * or a table may hold text for the other fields too.
 */
export function splitPaste(
  text: string,
  name: string,
  fields: Record<string, Field>,
): Record<string, string> {
  const lists = Object.keys(fields).filter((each) => fields[each].kind === 'list');
  const parts =
    (lists.length > 0 && splitByHeadings(text, fields)) ||
    splitArguments(splitByNames(exampleInput(text), name, fields), name, fields);
  for (const list of lists) refuseColumns(parts[list] ?? '', lists);
  return parts;
}

/** A test case has no names, and gives its arguments in order. */
function splitArguments(
  parts: Record<string, string>,
  name: string,
  fields: Record<string, Field>,
): Record<string, string> {
  const names = Object.keys(fields);
  if (Object.keys(parts).length > 1 || !(name in parts)) return parts;

  // LeetCode's test cases give one argument a line: "[1,1,1]", then "3".
  const values = parts[name].match(ARGUMENT) ?? [];
  const isWhole =
    values.length === names.length &&
    values.every((value, index) => SHAPES[fields[names[index]].kind]?.test(value));
  if (isWhole && values.some((value) => value.startsWith('['))) {
    return Object.fromEntries(names.map((each, index) => [each, values[index]]));
  }

  const following = names[names.indexOf(name) + 1];
  if (fields[name].kind !== 'grid' && fields[following]?.kind === 'number') {
    const lines = /^(\[[^\]]*\])[\s,;]*([^\s,;[].*)$/s.exec(parts[name]);
    if (lines) return { [name]: lines[1], [following]: lines[2] };
    if (/^[^\n[]*\d[, ]+\d+ *\n\s*[+-]?\d+$/.test(parts[name])) {
      throw new Refusal('input.lastLine', { name: following });
    }
  }
  return parts;
}

/** Drops Markdown marks, a JSON object's braces, and all of an example but what follows "Input:". */
function exampleInput(text: string): string {
  const bare = plainCharacters(text)
    .replace(/```[a-z+]*|`|\*\*(?!\d)/gi, '')
    .replace(QUOTED_LIST, '$1')
    .replace(/^\{(\s*"[a-z].*)\}$/is, '$1');
  const [, ...examples] = bare.split(INPUT_LABEL);
  if (examples.length > 1) throw new Refusal('input.manyLists');
  return (examples[0] ?? bare).split(OUTPUT_LABEL)[0].trim();
}
