import { DIAGONAL, LEFT, prefixWork, UP } from '$lib/families/prefix-work';
import type { Practice } from '$lib/lesson/practice';
import { base, cases, option, type State } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { problem } from './problem';
import { type Pair, prefixes } from './recurrence';

/** Position by position, the longer prefix loses its last letter. Equal lengths both do. */
function byPosition([i, j]: State): { role: string; read: State } {
  if (i > j) return { role: 'delete', read: [i - 1, j] };
  if (i < j) return { role: 'insert', read: [i, j - 1] };
  return { role: 'replace', read: [i - 1, j - 1] };
}

const slips: Record<string, Slip<Pair, number>> = {
  'by-position': {
    rule({ place }, state) {
      const { role, read } = byPosition(state);
      if (place === 'base' || (place === 'match' && role === 'replace')) return undefined;
      return cases('edit', [option(role, [read], (rest) => rest + 1)]);
    },
  },
  'zero-bases': { rule: ({ place }) => (place === 'base' ? base(0) : undefined) },
  'paid-match': {
    rule: (right) => (right.place === 'match' ? reworked(right, (rest) => rest + 1) : undefined),
  },
  'no-replace': {
    rule: ({ place, options }) => (place === 'edit' ? cases(place, options.slice(1)) : undefined),
  },
  'free-edit': {
    rule: (right) => (right.place === 'edit' ? reworked(right, Math.min) : undefined),
  },
};

export const practice: Practice<Pair, number> = {
  slips,
  facts(pair, [i, j], right) {
    const neighbour = (state: State): number => (i > 0 && j > 0 ? right(state) : 0);
    const { read } = byPosition([i, j]);
    return {
      ...prefixes.at(pair, [i, j]),
      diagonal: neighbour([i - 1, j - 1]),
      above: neighbour([i - 1, j]),
      left: neighbour([i, j - 1]),
      forced: neighbour(read),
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
