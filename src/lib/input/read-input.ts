import { grouped } from '../i18n/numbers';
import { plainCharacters } from './characters';
import type { Field, Origin } from './field';
import { splitPaste } from './paste';
import { Refusal } from './refusal';

/** Several times the longest legal input, however it is spaced. */
export const LONGEST_TEXT = 50_000;

export type Input = Record<string, unknown>;

export interface InputRules<I extends Input = Input> {
  fields: { [Name in keyof I]: Field<I[Name]> };
  /** What a link means when it leaves a field out. Links rely on it, so it never changes. */
  defaults: I;
  /** Throws a Refusal if the fields are fine one by one but not together. */
  check?(input: I): void;
}

/** Refuses text that is too long to be worth reading, at no cost. */
function checkLength(length: number, field: Field): void {
  if (length <= LONGEST_TEXT) return;
  const characters = grouped(LONGEST_TEXT);
  if (!field.most) throw new Refusal('input.tooLong', { characters });
  throw new Refusal('input.tooLongList', { characters, limit: grouped(field.most) });
}

/** The input that results from putting these texts in their fields, on top of `base`. */
export function readInput<I extends Input>(
  rules: InputRules<I>,
  texts: Record<string, string>,
  from: Origin,
  base: I = rules.defaults,
): I {
  const fields: Record<string, Field> = rules.fields;
  const input: Input = { ...base };
  for (const [name, text] of Object.entries(texts)) {
    checkLength(text.length, fields[name]);
    const parts =
      from === 'typed' ? splitPaste(text, name, fields) : { [name]: plainCharacters(text) };
    for (const [owner, part] of Object.entries(parts))
      input[owner] = fields[owner].read(part, from);
  }
  rules.check?.(input as I);
  return input as I;
}

export function writeInput<I extends Input>(
  rules: InputRules<I>,
  input: I,
  to: Origin,
): Record<string, string> {
  const fields: [string, Field][] = Object.entries(rules.fields);
  return Object.fromEntries(fields.map(([name, field]) => [name, field.write(input[name], to)]));
}
