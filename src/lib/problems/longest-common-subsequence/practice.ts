import { DIAGONAL, LEFT, prefixWork, UP } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import { cases, copy, option, type State } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { firstPartners, mostJoins } from './joins';
import { problem } from './problem';
import { type Pair, prefixes } from './recurrence';

const plusOne = (rest: number): number => rest + 1;

const slips: Record<string, Slip<Pair, number>> = {
  'no-plus-one': {
    rule: ({ place }, [i, j]) =>
      place === 'match' ? cases(place, [copy('join', [i - 1, j - 1])]) : undefined,
  },
  'neighbour-plus-one': {
    rule({ place }, [i, j]) {
      if (place !== 'match') return undefined;
      return cases(place, [
        option('above', [[i - 1, j]], plusOne),
        option('left', [[i, j - 1]], plusOne),
      ]);
    },
  },
  'zero-mismatch': {
    rule: (right) => (right.place === 'differ' ? reworked<number>(right, () => 0) : undefined),
  },
  // In one row, the slot that held the diagonal has just been given the cell to the left.
  'lost-diagonal': {
    methods: ['rolling'],
    rule: ({ place }, [i, j]) =>
      place === 'match' ? cases(place, [option('join', [[i, j - 1]], plusOne)]) : undefined,
  },
};

/** Two strands on which joining each letter as it comes falls short. */
function candidate(draw: () => number): Pair {
  for (;;) {
    const pair = problem.random(draw);
    if (firstPartners(pair, [...pair.text1.keys()]).length < mostJoins(pair)) return pair;
  }
}

export const practice: Practice<Pair, number> = {
  slips,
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
