// Plays every game and keeps both totals: no ranges, no lead, no table.
import fc from 'fast-check';
import { expect } from 'vitest';
import { runsIn } from '../enumerate';

export const entry = 'predictTheWinner';

export const games = fc.record({
  nums: fc.array(fc.integer({ min: -9, max: 20 }), { minLength: 1, maxLength: 8 }),
});
export { games as inputs };

export const edges = [{ nums: [1, 1, 1, 3, 1] }, { nums: [1e9, -1e9, 1e9, -1e9, 1e9, 0] }];

/** Both players' totals under best play, the mover's first. */
export function bestScores(nums) {
  if (nums.length === 0) return [0, 0];
  const options = [
    [nums[0], nums.slice(1)],
    [nums.at(-1), nums.slice(0, -1)],
  ].map(([taken, rest]) => {
    const [theirs, mine] = bestScores(rest);
    return [taken + mine, theirs];
  });
  return options[0][0] >= options[1][0] ? options[0] : options[1];
}

export const bestLead = (nums) => bestScores(nums).reduce((mine, theirs) => mine - theirs);

export const answer = ({ nums }) => bestLead(nums) >= 0;

export const cell = ({ nums }, [i, j]) => bestLead(nums.slice(i, j + 1));

export function score({ nums }, moves) {
  const row = [...nums];
  const taken = moves.map(({ option }) => (option.role === 'right' ? row.pop() : row.shift()));
  expect([row, taken.length]).toEqual([[], nums.length]);
  return taken.reduce((lead, number, turn) => (turn % 2 ? lead - number : lead + number), 0);
}

/** Every sequence of moves that leaves a number to take. */
const histories = (n, moves = '') =>
  moves.length === n ? [] : [moves, ...[...'LR'].flatMap((end) => histories(n, moves + end))];

export const cellsOf = { lead: (n) => runsIn(n).length, moves: (n) => histories(n).length };
