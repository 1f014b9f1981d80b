import { range } from 'd3';
import type { Practice } from '$lib/lesson/practice';
import { answerOf } from '$lib/recurrence/evaluate';
import { base, cases, copy, option } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { problem } from './problem';
import { longest, type Word } from './recurrence';
import { about } from './words';

const slips: Record<string, Slip<Word, number>> = {
  'one-end': {
    rule: ({ place }, [i, j]) =>
      place === 'match'
        ? cases(place, [
            option('left', [[i + 1, j]], (rest) => rest + 1),
            option('right', [[i, j - 1]], (rest) => rest + 1),
          ])
        : undefined,
  },
  'plus-one': {
    rule: (right) =>
      ['match', 'pair'].includes(right.place)
        ? reworked(right, (inside = 0) => inside + 1)
        : undefined,
  },
  'both-dropped': {
    rule({ place }, [i, j]) {
      if (place !== 'differ') return undefined;
      return cases(place, [i + 1 < j ? copy('both', [i + 1, j - 1]) : option('both', [], () => 0)]);
    },
  },
  'diagonal-zero': { rule: (_, [i, j]) => (i === j ? base(0) : undefined) },
};

/** Whether the longest palindrome beats one made of the letters that face each other, and a middle. */
function isLopsided({ s }: Word): boolean {
  const facing = s.map((letter, i) => letter === s[s.length - 1 - i]);
  const middle = facing[s.length >> 1] ? 0 : 1;
  return Number(answerOf(longest({ s }))) > facing.filter(Boolean).length + middle;
}

export const practice: Practice<Word, number> = {
  slips,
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
