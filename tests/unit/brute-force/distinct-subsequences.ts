// Tries every set of places in s, and reads what it spells: no last letters, no table.
import { range } from 'd3';
import fc from 'fast-check';
import { prefixPairs } from '../prefix-cells';

export const entry = 'numDistinct';

const word = (maxLength) => fc.array(fc.constantFrom('a', 'b'), { maxLength });
export const inputs = fc.record({ s: word(8), t: word(4) });

export const edges = [
  ['', ''],
  ['', 'a'],
  ['ab', ''],
  ['Aa', 'a'],
  ['a', 'aa'],
  ['banana', 'ban'],
].map(([s, t]) => ({ s: [...s], t: [...t] }));

const picksOf = (items) =>
  range(2 ** items.length).map((kept) => items.filter((_, place) => (kept >> place) & 1));

export const answer = ({ s, t }) => picksOf(s).filter((pick) => pick.join() === t.join()).length;

export const cell = ({ s, t }, [i, j]) => answer({ s: s.slice(0, i), t: t.slice(0, j) });

export const cellsOf = {
  ways: (length) => prefixPairs(length).length,
  picked: (length) => range(length + 1).flatMap((i) => picksOf(range(i))).length,
};
