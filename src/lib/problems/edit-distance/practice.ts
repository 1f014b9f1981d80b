import { slips } from '$content/edit-distance/slips.dp';
import { DIAGONAL, LEFT, prefixWork, UP } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import type { State } from '$lib/recurrence/recurrence';
import { problem } from './problem';
import { type Pair, prefixes } from './recurrence';

export const practice: Practice<Pair, number> = {
  slips: slips(),
  facts(pair, [i, j], right) {
    const neighbour = (state: State): number => (i > 0 && j > 0 ? right(state) : 0);
    return {
      ...prefixes.at(pair, [i, j]),
      diagonal: neighbour([i - 1, j - 1]),
      above: neighbour([i - 1, j]),
      left: neighbour([i, j - 1]),
      // Position by position, the longer prefix loses its last letter. Equal lengths both do.
      forced: neighbour([i < j ? i : i - 1, j < i ? j : j - 1]),
    };
  },
  candidate: problem.random,
  forClass(draw) {
    const word = (length: number): string[] =>
      Array.from({ length }, () => 'aenrst'[Math.floor(draw() * 6)]);
    return { word1: word(4), word2: word(5) };
  },
  tempting: ['by-position', 'zero-bases', 'paid-match', 'no-replace'],
  ...prefixWork(prefixes, problem.defaults, { match: [DIAGONAL], differ: [DIAGONAL, UP, LEFT] }),
};
