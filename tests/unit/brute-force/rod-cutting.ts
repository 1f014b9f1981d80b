// Saws at every subset of the marks, and prices the pieces: no shorter rods, no table.
import fc from 'fast-check';
import { subsetsOf, total, upTo } from '../enumerate';

export const entry = 'rodCutting';

export const inputs = fc.record({ prices: fc.array(fc.nat(20), { minLength: 1, maxLength: 8 }) });

export const edges = [{ prices: [0] }, { prices: [1, 5, 8, 9, 10, 17, 17, 20] }];

function cuttings(length) {
  if (length === 0) return [[]];
  return subsetsOf(upTo(length - 1).slice(1)).map((marks) =>
    [...marks, length].map((end, at) => end - (marks[at - 1] ?? 0)),
  );
}

export function cell({ prices }, [length]) {
  return Math.max(...cuttings(length).map((pieces) => total(pieces.map((k) => prices[k - 1]))));
}

export const answer = (rod) => cell(rod, [rod.prices.length]);

export const cellsOf = {
  length: (n) => upTo(n).length,
  marks: (n) => upTo(n).flatMap(cuttings).length,
  stretch: (n) => upTo(n).flatMap((a) => upTo(n).filter((b) => a < b)).length,
};
