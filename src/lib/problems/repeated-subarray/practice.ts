import { slips } from '$content/repeated-subarray/slips.dp';
import { DIAGONAL, prefixWork } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import { answerOf } from '$lib/recurrence/evaluate';
import { problem } from './problem';
import { type Pair, prefixes, shared } from './recurrence';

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
  slips: slips(),
  facts: prefixes.at,
  candidate,
  tempting: ['copy-lesson', 'keep-diagonal', 'last-cell'],
  sizeOf,
  resized,
};
