import { grouped } from '../i18n/numbers';
import type { Field } from './field';
import { Refusal } from './refusal';
import { escaped, INVISIBLE } from './strings';

/** In code units. The longest emoji has 15, and a browser takes seconds to draw thousands of accents. */
const LONGEST_CHARACTER = 32;

/** Typed without quotes, such a text might be read as an example, or as several cells. */
const LIKE_CODE = /(?:^|[[(=＝])\s*["'“‘「＂]|^[\s,，;；]*\w+ *[=＝]|[:：`\t\r\n]/;

/** It is slow to make, and a list has many words. */
let segmenter: Intl.Segmenter | undefined;

/** A word or a sentence. Its value is its characters, as a reader counts them. */
export function text({
  least = 0,
  most,
  aliases = [],
}: {
  least?: 0 | 1;
  most: number;
  aliases?: string[];
}): Field<string[]> {
  const tooLong = new Refusal('input.tooLong', { characters: grouped(most) });
  return {
    kind: 'text',
    aliases,
    tooLong,
    paste: 'text',
    read(typed) {
      if (typed.length < least) throw new Refusal('input.noText');
      return charactersOf(typed, most, tooLong);
    },
    write(characters, to) {
      const word = characters.join('');
      const isPlain = to === 'link' || (word.search(INVISIBLE) < 0 && !LIKE_CODE.test(word));
      return isPlain ? word : JSON.stringify(word).replace(INVISIBLE, escaped);
    },
    // Python reads every escape that JSON writes.
    literal: (characters) => JSON.stringify(characters.join('')),
  };
}

/** The characters that a reader would count. It throws `tooLong` as soon as there are more than `most`. */
export function charactersOf(typed: string, most: number, tooLong: Refusal): string[] {
  const characters: string[] = [];
  for (const { segment } of (segmenter ??= new Intl.Segmenter()).segment(typed)) {
    if (characters.length === most) throw tooLong;
    if (segment.length > LONGEST_CHARACTER)
      throw new Refusal('input.manyMarks', { place: characters.length + 1 });
    characters.push(compose(segment));
  }
  return characters;
}

/** Joins e and its accent into é. NFC alone would also swap some Han characters for others. */
function compose(character: string): string {
  const composed = character.normalize('NFC');
  return [...composed].length < [...character].length ? composed : character;
}
