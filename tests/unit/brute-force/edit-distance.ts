// Makes every edit anywhere in the word, breadth first: no prefixes, no table.
import fc from 'fast-check';
import { expect } from 'vitest';
import { prefixPairs } from '../prefix-cells';

export const entry = 'minDistance';

const word = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 5 });
export const inputs = fc.record({ word1: word, word2: word });

export const edges = [
  ['', ''],
  ['', 'ab'],
  ['ab', ''],
  ['Ab', 'ab'],
  ['horse', 'ros'],
].map(([word1, word2]) => ({ word1: [...word1], word2: [...word2] }));

function oneEditFrom(text, letters) {
  return Array.from({ length: text.length + 1 }, (_, at) => {
    const [before, from, after] = [text.slice(0, at), text.slice(at), text.slice(at + 1)];
    const written = letters.flatMap((letter) => [before + letter + from, before + letter + after]);
    return [before + after, ...written];
  }).flat();
}

export function answer({ word1, word2 }) {
  const [start, goal] = [word1.join(''), word2.join('')];
  const letters = [...new Set(word2)];
  // Deletions can always come first, so no word on the way need be longer than both ends.
  const longest = Math.max(start.length, goal.length);
  const distances = new Map([[start, 0]]);
  // A Map's loop also visits what is added during it, so the Map is the queue.
  for (const [text, distance] of distances) {
    if (text === goal) return distance;
    for (const next of oneEditFrom(text, letters)) {
      if (next.length <= longest && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
}

export const cell = ({ word1, word2 }, [i, j]) =>
  answer({ word1: word1.slice(0, i), word2: word2.slice(0, j) });

export function score({ word1, word2 }, moves) {
  const word = [...word1];
  let count = 0;
  for (const { state, option } of moves) {
    const [i, j] = state;
    if (option.role === 'replace') word[i - 1] = word2[j - 1];
    if (option.role === 'delete') word.splice(i - 1, 1);
    if (option.role === 'insert') word.splice(i, 0, word2[j - 1]);
    if (option.role === 'base') word.splice(0, i, ...word2.slice(0, j));
    count += { base: i + j, keep: 0 }[option.role] ?? 1;
  }
  expect(word).toEqual(word2);
  return count;
}

export const cellsOf = {
  prefixes: (length) => prefixPairs(length).length,
  word(length) {
    const words = new Set(['']);
    for (const word of words) {
      if (word.length < length)
        for (const next of 'abcdefghijklmnopqrstuvwxyz') words.add(word + next);
    }
    return words.size;
  },
};
