import { byRows } from '$lib/families/range';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Word = { s: string[] };

/** The length of the longest palindrome that can be picked out of s[i..j]. */
export const longest = ({ s }: Word): Recurrence<number> => ({
  combine: most,
  goals: s.length > 0 ? [[0, s.length - 1]] : [],
  at([i, j]) {
    if (i === j) return base(1);
    if (s[i] !== s[j])
      return cases('differ', [copy('left', [i + 1, j]), copy('right', [i, j - 1])]);
    if (i + 1 === j) return cases('pair', [option('both', [], () => 2)]);
    return cases('match', [option('both', [[i + 1, j - 1]], (inside) => inside + 2)]);
  },
  answer: (length) => Math.max(length, 0),
});

export const table = new Solver(longest, ({ s }) => ({
  size: [s.length, s.length],
  order: byRows(s.length),
}));
