// Reads every subsequence backwards: no ranges, no ends, no table.
import { max, range } from 'd3';
import fc from 'fast-check';
import { runsIn, subsetsOf } from '../enumerate';

export const entry = 'longestPalindromeSubseq';

export const inputs = fc.record({
  s: fc.array(fc.constantFrom(...'abcd'), { minLength: 1, maxLength: 8 }),
});

export const edges = ['a', 'aa', 'ab', 'bbbab', 'cbbd'].map((s) => ({ s: [...s] }));

export const answer = ({ s }) =>
  max(subsetsOf(s), (kept) => (String(kept) === String(kept.toReversed()) ? kept.length : 0));

export const cell = ({ s }, [i, j]) => answer({ s: s.slice(i, j + 1) });

export const cellsOf = {
  range: (n) => runsIn(n).length,
  crossed: (n) => subsetsOf(range(n)).length,
};
