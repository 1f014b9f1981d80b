import { plainCharacters } from './characters';
import type { Field } from './field';
import { Refusal } from './refusal';

// In an example a label ends with a colon. In LeetCode's console it has a line to itself.
export const INPUT_LABEL =
  /(?:(?:last executed )?input|(?:最后执行的)?输入|輸入)(?:\s*[:：]| *$)/im;
export const OUTPUT_LABEL =
  /(?:output|explanation|expected|stdout|标准输出|输出|輸出|解释|解釋|预期结果)(?:\s*[:：]| *$)/im;
const QUOTED_LIST = /["'“‘「](\[[^\]]*\])["'”’」]/g;
/** A name that the reader chose, as in `int arr[] =`. */
const DECLARATION = /^\p{L}[\p{L}\s_.<>[\]:&]*=/u;

/**
 * Shares out what was typed or pasted in the field `name`. A LeetCode example or a line of code
 * may hold text for the other fields too.
 */
export function splitPaste(
  text: string,
  name: string,
  fields: Record<string, Field>,
): Record<string, string> {
  const parts = splitByNames(exampleInput(text), name, fields);
  const names = Object.keys(fields);
  if (Object.keys(parts).length > 1 || !(name in parts)) return parts;

  // LeetCode's test cases give one argument a line: "[1,1,1]", then "3".
  const values = parts[name].match(/\[[^[\]]*\]|[^\s,;]+/g) ?? [];
  const kinds = values.map((value) => (/^\[.*\]$/s.test(value) ? 'list' : 'number'));
  if (kinds.includes('list') && kinds.join() === names.map((each) => fields[each].kind).join()) {
    return Object.fromEntries(names.map((each, index) => [each, values[index]]));
  }

  const following = names[names.indexOf(name) + 1];
  if (fields[following]?.kind === 'number') {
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

function splitByNames(
  text: string,
  name: string,
  fields: Record<string, Field>,
): Record<string, string> {
  const owners = new Map(
    Object.entries(fields).flatMap(([owner, { aliases }]) =>
      [owner, ...aliases].map((label) => [label.toLowerCase(), owner]),
    ),
  );
  // "nums =", "int nums[] =", "const nums: number[] =", "target:", "S is", or "nums" above a column.
  const types = '(?:(?:const|let|var|int|long|auto|int(?:\\[\\])+|(?:(?:std::)?vector<)+int>+) )*';
  const ending =
    '(?:(?:\\[\\d*\\])*\\s*(?::[a-z [\\]]+)?=|\\s*:| is\\b|\\s*[是为為]|[,;]*(?=\\s*[\\n[{]))';
  const label = new RegExp(
    `(?:\\band )?${types}"?\\b(${[...owners.keys()].join('|')})"?${ending}`,
    'i',
  );

  const [unnamed, ...named] = text.split(label);
  const parts: Record<string, string> = {};
  if (unnamed.trim() || named.length === 0) parts[name] = tidy(unnamed.replace(DECLARATION, ''));
  for (let index = 0; index < named.length; index += 2) {
    const owner = owners.get(named[index].toLowerCase()) ?? name;
    if (owner in parts) throw new Refusal('input.manyLists');
    parts[owner] = tidy(named[index + 1]);
  }
  return parts;
}

/** Drops the punctuation that ends a statement or a sentence. */
function tidy(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;。]/.test(text[end - 1])) end--;
  return text
    .slice(0, end)
    .replace(/(?<=[\d\]})])\.$/, '')
    .trim();
}
