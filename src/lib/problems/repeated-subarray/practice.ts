import { DIAGONAL, prefixWork } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import { answerOf } from '$lib/recurrence/evaluate';
import { cases, copy } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { problem } from './problem';
import { type Pair, prefixes, shared } from './recurrence';

const slips: Record<string, Slip<Pair, number>> = {
  'copy-lesson': {
    rule: ({ place }, [i, j]) =>
      place === 'differ' ? cases(place, [copy('', [i - 1, j]), copy('', [i, j - 1])]) : undefined,
  },
  'keep-diagonal': {
    rule: ({ place }, [i, j]) =>
      place === 'differ' ? cases(place, [copy('', [i - 1, j - 1])]) : undefined,
  },
  'always-one': {
    rule: (right) => (right.place === 'match' ? reworked<number>(right, () => 1) : undefined),
  },
  'last-cell': { goals: ({ nums1, nums2 }) => [[nums1.length, nums2.length]] },
};

/** Two lists that share more than a lone number. */
function candidate(draw: () => number): Pair {
  for (;;) {
    const pair = problem.random(draw);
    if (Number(answerOf(shared(pair))) > 1) return pair;
  }
}

// Its count of calls starts from the last cell alone, so it is not taken.
const { sizeOf, resized } = prefixWork(prefixes, problem.defaults, {
  match: [DIAGONAL],
  differ: [],
});

export const practice: Practice<Pair, number> = {
  slips,
  facts: prefixes.at,
  candidate,
  tempting: ['copy-lesson', 'keep-diagonal', 'last-cell'],
  sizeOf,
  resized,
};
