import { slips } from '$content/distinct-subsequences/slips.dp';
import { DIAGONAL, prefixWork, UP } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import { problem } from './problem';
import { type Pair, prefixes } from './recurrence';

export const practice: Practice<Pair, bigint> = {
  slips: slips(),
  facts: prefixes.at,
  candidate: problem.random,
  tempting: ['copy-lesson', 'skip-in-t', 'max-for-sum'],
  ...prefixWork(prefixes, problem.defaults, { match: [UP, DIAGONAL], differ: [UP] }),
};
