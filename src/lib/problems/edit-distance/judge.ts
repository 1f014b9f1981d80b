import { cross, range } from 'd3';
import { type Judge, judgeOf, smallLists } from '$lib/playground/check/judge';
import { problem } from './problem';
import type { Pair } from './recurrence';

const spelled = (letters: number[]): string[] => letters.map((index) => 'abcdef'[index]);
const shorter = (word: string[]): string[][] => word.map((_, index) => word.toSpliced(index, 1));

function randomPair(draw: () => number, longest: number): Pair {
  const letters = 2 + Math.floor(draw() * 5);
  const word = (): string[] =>
    spelled(range(draw() * longest).map(() => Math.floor(draw() * letters)));
  return { word1: word(), word2: word() };
}

export const judge: Judge<Pair> = judgeOf(problem, {
  entry: 'minDistance',
  cases(draw) {
    const words = [[], ...smallLists(3, 1)].map(spelled);
    return [
      ...cross(words, words, (word1, word2) => ({ word1, word2 })),
      ...range(150).map(() => randomPair(draw, 8)),
    ];
  },
  extra: (draw) => randomPair(draw, 60),
  simpler: ({ word1, word2 }) => [
    ...shorter(word1).map((each) => ({ word1: each, word2 })),
    ...shorter(word2).map((each) => ({ word1, word2: each })),
  ],
});
