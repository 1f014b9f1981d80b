import { Prefixes } from '$lib/families/prefixes';
import { least } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Pair = { word1: string[]; word2: string[] };

/** The fewest edits that turn the first i letters of word1 into the first j of word2. */
export const edits = ({ word1, word2 }: Pair): Recurrence<number> => ({
  combine: least,
  goals: [[word1.length, word2.length]],
  at([i, j]) {
    if (i === 0) return base(j);
    if (j === 0) return base(i);
    if (word1[i - 1] === word2[j - 1]) return cases('match', [copy('keep', [i - 1, j - 1])]);
    return cases('edit', [
      option('replace', [[i - 1, j - 1]], (rest) => rest + 1),
      option('delete', [[i - 1, j]], (rest) => rest + 1),
      option('insert', [[i, j - 1]], (rest) => rest + 1),
    ]);
  },
});

export const prefixes = new Prefixes('word1', 'word2');

export const memo = new Solver(edits, (pair) => ({
  name: 'edits',
  memo: { size: prefixes.size(pair) },
}));
export const table = new Solver<Pair, number>(edits, prefixes.byRows);
