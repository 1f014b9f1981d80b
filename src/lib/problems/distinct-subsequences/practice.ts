import { DIAGONAL, prefixWork, UP } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import { base, cases, copy } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { problem } from './problem';
import { type Pair, prefixes } from './recurrence';

const slips: Record<string, Slip<Pair, bigint>> = {
  'copy-lesson': {
    rule: ({ place }, [i, j]) =>
      place === 'match' ? cases(place, [copy('use', [i - 1, j - 1])]) : undefined,
  },
  'skip-in-t': {
    rule: ({ place, options }, [i, j]) =>
      place === 'differ' ? cases(place, [...options, copy('', [i, j - 1])]) : undefined,
  },
  'max-for-sum': {
    rule: (right) =>
      right.place === 'match' ? reworked<bigint>(right, (a, b) => (a > b ? a : b)) : undefined,
  },
  'empty-zero': { rule: (_, [, j]) => (j === 0 ? base(0n) : undefined) },
};

export const practice: Practice<Pair, bigint> = {
  slips,
  facts: prefixes.at,
  candidate: problem.random,
  tempting: ['copy-lesson', 'skip-in-t', 'max-for-sum'],
  ...prefixWork(prefixes, problem.defaults, { match: [UP, DIAGONAL], differ: [UP] }),
};
