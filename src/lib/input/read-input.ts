import { plainCharacters } from './characters';
import { type Field, LONGEST_TEXT, type Origin } from './field';
import { splitPaste } from './paste';
import { attempt, Refusal } from './refusal';

export type Input = Record<string, unknown>;

export interface InputRules<I extends Input = Input> {
  fields: { [Name in keyof I]: Field<I[Name]> };
  /** What a link means when it leaves a field out. Links rely on it, so it never changes. */
  defaults: I;
  /** Throws a Refusal if the fields are fine one by one but not together. */
  check?(input: I): void;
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
  const given = new Set<string>();
  for (const [name, text] of Object.entries(texts)) {
    // A field that was cleared does not undo a whole example pasted into another.
    if (text === '' && given.has(name)) continue;
    const { kind, longest = LONGEST_TEXT, tooLong, split = splitPaste } = fields[name];
    if (text.length > longest) throw tooLong;
    const parts =
      from === 'link'
        ? { [name]: kind === 'text' ? text : plainCharacters(text) }
        : split(text, name, fields);
    for (const [owner, part] of Object.entries(parts)) {
      input[owner] = fields[owner].read(part, from);
      given.add(owner);
    }
  }
  rules.check?.(input as I);
  return input as I;
}

export function writeInput<I extends Input>(
  rules: InputRules<I>,
  input: I,
  to: Origin,
): Record<string, string> {
  const fields: Record<string, Field> = rules.fields;
  const texts = Object.entries(fields).map(([name, { write, split, quote }]) => {
    const text = write(input[name], to);
    if (to === 'link' || !quote) return [name, text];
    const parts = attempt(() => split?.(text, name, fields));
    return [name, parts instanceof Refusal || parts?.[name] !== text ? quote(text) : text];
  });
  return Object.fromEntries(texts);
}
