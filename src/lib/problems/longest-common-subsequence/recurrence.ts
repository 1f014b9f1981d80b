import { Prefixes } from '$lib/families/prefixes';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Pair = { text1: string[]; text2: string[] };

/** The length of the longest subsequence shared by the first i letters of text1 and j of text2. */
export const common = ({ text1, text2 }: Pair): Recurrence<number> => ({
  combine: most,
  goals: [[text1.length, text2.length]],
  at([i, j]) {
    if (i === 0 || j === 0) return base(0);
    if (text1[i - 1] === text2[j - 1])
      return cases('match', [option('join', [[i - 1, j - 1]], (rest) => rest + 1)]);
    return cases('differ', [copy('above', [i - 1, j]), copy('left', [i, j - 1])]);
  },
});

export const prefixes = new Prefixes('text1', 'text2');

export const memo = new Solver(common, (pair) => ({
  name: 'common',
  memo: { size: prefixes.size(pair) },
}));
export const table = new Solver<Pair, number>(common, prefixes.byRows);
