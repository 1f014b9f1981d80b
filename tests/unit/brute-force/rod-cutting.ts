// Saws at every subset of the marks, and prices the pieces: no shorter rods, no table.
import { range, sum } from 'd3';
import fc from 'fast-check';
import { subsetsOf } from '../enumerate';

export const entry = 'rodCutting';

export const inputs = fc.record({ prices: fc.array(fc.nat(20), { minLength: 1, maxLength: 8 }) });

export const edges = [{ prices: [0] }, { prices: [1, 5, 8, 9, 10, 17, 17, 20] }];

function cuttings(length) {
  if (length === 0) return [[]];
  return subsetsOf(range(1, length)).map((marks) =>
    [...marks, length].map((end, at) => end - (marks[at - 1] ?? 0)),
  );
}

export function cell({ prices }, [length]) {
  return Math.max(...cuttings(length).map((pieces) => sum(pieces.map((k) => prices[k - 1]))));
}

export const answer = (rod) => cell(rod, [rod.prices.length]);

export const cellsOf = {
  length: (n) => range(n + 1).length,
  marks: (n) => range(n + 1).flatMap(cuttings).length,
  stretch: (n) => range(n + 1).flatMap((a) => range(n + 1).filter((b) => a < b)).length,
};
