import { grouped } from '../i18n/numbers';
import { splitList } from './number-list';
import { quote, Refusal } from './refusal';
import { readWholeNumber } from './whole-number';

export type Origin = 'typed' | 'link';

/** One named part of a problem's input. A problem may define a kind of its own. */
export interface Field<T = unknown> {
  /** Other names that it has in pasted text. */
  aliases: string[];
  wide: boolean;
  /** The most items that it takes, if it is a list. */
  most?: number;
  /** Throws a Refusal if the text cannot be read with certainty. */
  read(text: string, from: Origin): T;
  write(value: T, to: Origin): string;
}

interface ListRules {
  most: number;
  /** Throws a Refusal for a number that the problem does not allow. */
  check: (value: bigint, text: string) => void;
}

export function numberList({ most, check }: ListRules): Field<number[]> {
  return {
    aliases: [],
    wide: true,
    most,
    read(text, from) {
      const words = splitList(text, from);
      if (words.length > most) {
        throw new Refusal('input.tooMany', { count: grouped(words.length), limit: grouped(most) });
      }
      return words.map((word) => {
        const value = readWholeNumber(word);
        check(value, quote(word));
        return Number(value);
      });
    },
    write: (values, to) => values.join(to === 'link' ? ',' : ', '),
  };
}

export function wholeNumber(aliases: string[] = []): Field<bigint> {
  return {
    aliases,
    wide: false,
    read(text) {
      if (text === '') throw new Refusal('input.noNumber');
      return readWholeNumber(text);
    },
    write: String,
  };
}
