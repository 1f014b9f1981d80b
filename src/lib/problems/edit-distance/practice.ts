import { range } from 'd3';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { base, cases, option, type State } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { problem } from './problem';
import type { Pair } from './recurrence';
import { prefixesAt } from './words';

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

const sizeOf = ({ word1, word2 }: Pair): number => Math.max(word1.length, word2.length);

/** Cuts or repeats both words in proportion. Two empty words have nothing to repeat. */
function resized(given: Pair, size: number): Pair {
  const pair = sizeOf(given) > 0 ? given : problem.defaults;
  const stretch = (word: string[]): string[] =>
    range(Math.round((word.length * size) / sizeOf(pair))).map((k) => word[k % word.length]);
  return { word1: stretch(pair.word1), word2: stretch(pair.word2) };
}

/** Passes each state's count of calls on to the states that it calls, a row at a time. */
function calls({ word1, word2 }: Pair): CallCounts {
  let [search, memo] = [0n, 1];
  let row = [...word2.map(() => 0n), 1n];
  for (let i = word1.length; i >= 0; i--) {
    const above = row.map(() => 0n);
    for (let j = word2.length; j >= 0; j--) {
      search += row[j];
      if (row[j] === 0n || i === 0 || j === 0) continue;
      const matches = word1[i - 1] === word2[j - 1];
      memo += matches ? 1 : 3;
      above[j - 1] += row[j];
      if (matches) continue;
      above[j] += row[j];
      row[j - 1] += row[j];
    }
    row = above;
  }
  return { search, memo: BigInt(memo) };
}

export const practice: Practice<Pair, number> = {
  slips,
  facts(pair, [i, j], right) {
    const neighbour = (state: State): number => (i > 0 && j > 0 ? right(state) : 0);
    const { read } = byPosition([i, j]);
    return {
      ...prefixesAt(pair, [i, j]),
      diagonal: neighbour([i - 1, j - 1]),
      above: neighbour([i - 1, j]),
      left: neighbour([i, j - 1]),
      forced: neighbour(read),
    };
  },
  candidate: problem.random,
  tempting: ['by-position', 'zero-bases', 'paid-match', 'no-replace'],
  sizeOf,
  resized,
  calls,
};
