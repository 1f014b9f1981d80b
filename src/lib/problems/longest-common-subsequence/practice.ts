import { slips } from '$content/longest-common-subsequence/slips.dp';
import { DIAGONAL, LEFT, prefixWork, UP } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import type { State } from '$lib/recurrence/recurrence';
import { firstPartners, mostJoins } from './joins';
import { problem } from './problem';
import { type Pair, prefixes } from './recurrence';

/** Two strands on which joining each letter as it comes falls short. */
function candidate(draw: () => number): Pair {
  for (;;) {
    const pair = problem.random(draw);
    if (firstPartners(pair, [...pair.text1.keys()]).length < mostJoins(pair)) return pair;
  }
}

export const practice: Practice<Pair, number> = {
  slips: slips(),
  facts(pair, [i, j], right) {
    const neighbour = (state: State): number => (i > 0 && j > 0 ? right(state) : 0);
    return {
      ...prefixes.at(pair, [i, j]),
      diagonal: neighbour([i - 1, j - 1]),
      above: neighbour([i - 1, j]),
      left: neighbour([i, j - 1]),
    };
  },
  candidate,
  tempting: ['no-plus-one', 'neighbour-plus-one', 'zero-mismatch'],
  ...prefixWork(prefixes, problem.defaults, { match: [DIAGONAL], differ: [UP, LEFT] }),
};
