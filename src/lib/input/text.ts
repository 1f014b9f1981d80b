import { grouped } from '../i18n/numbers';
import type { Field } from './field';
import { INPUT_LABEL, OUTPUT_LABEL } from './paste';
import { Refusal } from './refusal';

const QUOTED = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|“[^“”\n]*”|‘[^‘’\n]*’|「[^「」\n]*」|＂[^＂\n]*＂/;
/** A string in quotes, perhaps with its name: `word1 = "horse",`. */
const ARGUMENT = new RegExp(
  `(?:(?:const|let|var|[Ss]tring) )?(?:"?(\\w+)"?\\s*[=＝:：]\\s*)?(${QUOTED.source})[\\s,，;；。]*`,
  'gy',
);
/** Without a quotation mark in one of these places, text is never taken for code. */
const OPENING_QUOTE = /(?:^|[=＝:：])\s*["'“‘「＂]/;

/** A word or a sentence. Its value is its characters, as a reader counts them. */
export function text({ most }: { most: number }): Field<string[]> {
  const tooLong = new Refusal('input.tooLong', { characters: grouped(most) });
  return {
    kind: 'text',
    aliases: [],
    tooLong,
    split: splitText,
    read(typed) {
      const characters: string[] = [];
      for (const { segment } of new Intl.Segmenter().segment(typed)) {
        if (characters.length === most) throw tooLong;
        characters.push(compose(segment));
      }
      return characters;
    },
    write(characters, to) {
      const word = characters.join('');
      const needsQuotes = OPENING_QUOTE.test(word) || /[\r\n]/.test(word);
      return to === 'typed' && needsQuotes ? JSON.stringify(word) : word;
    },
    // Python reads every escape that JSON writes.
    literal: (characters) => JSON.stringify(characters.join('')),
  };
}

/** Joins e and its accent into é. NFC alone would also swap some Han characters for others. */
function compose(character: string): string {
  const composed = character.normalize('NFC');
  return [...composed].length < [...character].length ? composed : character;
}

function splitText(
  typed: string,
  name: string,
  fields: Record<string, Field>,
): Record<string, string> {
  const parts = OPENING_QUOTE.test(typed) && splitCode(typed.trim(), name, Object.keys(fields));
  if (parts) return parts;
  // A copied line or cell brings its line break along, unseen.
  const lines = typed.split(/[\r\n]/).filter(Boolean);
  if (lines.length > 1) throw new Refusal('input.manyLines');
  return { [name]: lines[0] ?? '' };
}

/** The strings in an example, a test case or a pair of quotes. Undefined for any other text. */
function splitCode(
  typed: string,
  name: string,
  names: string[],
): Record<string, string> | undefined {
  if (QUOTED.exec(typed)?.[0] === typed) return { [name]: unquote(typed) };

  const label = INPUT_LABEL.exec(typed);
  const code = typed
    .slice(label ? label.index + label[0].length : 0)
    .replace(/^(?:```\w*|[\s*`{])+/, '');
  const found = [...code.matchAll(ARGUMENT)];
  const rest = code.slice(found.map(([whole]) => whole).join('').length).replace(/^[\s*`}]+/, '');
  const ended = rest === '' || (rest.search(OUTPUT_LABEL) === 0 && !INPUT_LABEL.test(rest));
  const owners = found.map(([, owner]) => owner);

  // Under another problem's names, or none, the strings fill the fields in order.
  const known = owners.length > 0 && owners.every((owner) => names.includes(owner));
  const inOrder = owners.length === names.length && (label || owners.length > 1);
  const fields = known ? owners : names;
  if (ended && (known || inOrder) && new Set(fields).size === found.length) {
    return Object.fromEntries(found.map(([, , quoted], index) => [fields[index], unquote(quoted)]));
  }
  if (label || names.includes(owners[0])) throw new Refusal('input.example', { name });
  return undefined;
}

function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    // Other quotation marks, or a backslash that is no escape.
    return quoted.slice(1, -1);
  }
}
