// Spells out every subsequence of each word and compares the two sets: no last letters, no table.
import fc from 'fast-check';
import { expect } from 'vitest';
import { prefixPairs } from '../prefix-cells';

export const entry = 'longestCommonSubsequence';

const word = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 6 });
export const inputs = fc.record({ text1: word, text2: word });

export const edges = [
  ['', ''],
  ['', 'ab'],
  ['ab', ''],
  ['Ab', 'ab'],
  ['a', 'aa'],
  ['start', 'saint'],
].map(([text1, text2]) => ({ text1: [...text1], text2: [...text2] }));

const subsequences = (letters) =>
  Array.from({ length: 2 ** letters.length }, (_, kept) =>
    letters.filter((_, place) => (kept >> place) & 1).join(''),
  );

export function answer({ text1, text2 }) {
  const others = new Set(subsequences(text2));
  const shared = subsequences(text1).filter((each) => others.has(each));
  return Math.max(...shared.map(({ length }) => length));
}

export const cell = ({ text1, text2 }, [i, j]) =>
  answer({ text1: text1.slice(0, i), text2: text2.slice(0, j) });

export function score({ text1, text2 }, moves) {
  const joins = moves.filter(({ option }) => option.role === 'join').map(({ state }) => state);
  joins.forEach(([i, j], k) => {
    const [nextI, nextJ] = joins[k + 1] ?? [0, 0];
    expect(text1[i - 1]).toBe(text2[j - 1]);
    expect(nextI < i && nextJ < j).toBe(true);
  });
  return joins.length;
}

export const cellsOf = {
  prefixes: (length) => prefixPairs(length).length,
  stretches(length) {
    const word = 'abcdefghij'.slice(0, length);
    return new Set(prefixPairs(length).map(([from, to]) => word.slice(from, to))).size ** 2;
  },
};
