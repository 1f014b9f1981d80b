import { range } from 'd3';
import { slips } from '$content/longest-palindromic-subsequence/slips.dp';
import type { Practice } from '$lib/lesson/practice';
import { answerOf } from '$lib/recurrence/evaluate';
import { problem } from './problem';
import { longest, type Word } from './recurrence';
import { about } from './words';

/** Whether the longest palindrome beats one made of the letters that face each other, and a middle. */
function isLopsided({ s }: Word): boolean {
  const facing = s.map((letter, i) => letter === s[s.length - 1 - i]);
  const middle = facing[s.length >> 1] ? 0 : 1;
  return Number(answerOf(longest({ s }))) > facing.filter(Boolean).length + middle;
}

export const practice: Practice<Word, number> = {
  slips: slips(),
  facts: (input, [i, j], right) => ({
    ...about(input, [i, j]),
    below: i < j ? right([i + 1, j]) : 0,
    beside: i < j ? right([i, j - 1]) : 0,
    inside: i + 1 < j ? right([i + 1, j - 1]) : 0,
  }),
  candidate: problem.random,
  tempting: ['one-end', 'plus-one', 'both-dropped'],
  suits: isLopsided,
  sizeOf: ({ s }) => s.length,
  resized: (_, n) => ({ s: range(n).map((index) => 'abc'[index % 3]) }),
};
