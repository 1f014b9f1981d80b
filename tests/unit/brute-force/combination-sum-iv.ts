// Cuts a line of the target's length in every way, one for each bit pattern, and checks the pieces.
import fc from 'fast-check';

export const entry = 'combinationSum4';

export const inputs = fc.record({
  nums: fc.uniqueArray(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 4 }),
  target: fc.nat(9),
});

export const edges = [
  { nums: [9], target: 3 },
  { nums: [3, 1, 2], target: 4 },
  { nums: [2, 4], target: 7 },
];

function cuttings(length) {
  if (length === 0) return [[]];
  return Array.from({ length: 2 ** (length - 1) }, (_, bits) => {
    const pieces = [1];
    for (let k = 0; k < length - 1; k++) {
      if ((bits >> k) & 1) pieces.push(1);
      else pieces[pieces.length - 1]++;
    }
    return pieces;
  });
}

export const answer = ({ nums, target }) =>
  cuttings(target).filter((pieces) => pieces.every((piece) => nums.includes(piece))).length;

export const cell = ({ nums }, [target]) => answer({ nums, target });

const upTo = (n) => [...Array(n + 1).keys()];

export const cellsOf = {
  sum: (target) => upTo(target).length,
  kinds: (target) => upTo(target).flatMap(() => upTo(target)).length,
  sequence: (target) => upTo(target).flatMap(cuttings).length,
};
