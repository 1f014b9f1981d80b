import { greatest, range, sum } from 'd3';

/** Plays every game to its end, with both scores. */
function play(piles, most, scores, player) {
  if (piles.length === 0) return scores;
  const ends = range(1, Math.min(2 * most, piles.length) + 1).map((count) => {
    const after = scores.with(player, scores[player] + sum(piles.slice(0, count)));
    return play(piles.slice(count), Math.max(most, count), after, 1 - player);
  });
  return greatest(ends, (end) => end[player]);
}

export const bruteForce = ({ piles }) => play(piles, 1, [0, 0], 0)[0];

export const known = [
  ['piles=2,7,9,4,4', 10],
  ['piles=1,2,3,4,5,100', 104],
  ['piles=3,4,1,5,2,8', 12],
  ['piles=1,1,1,1,1,1,1,2,1', 6],
  ['piles=6', 6],
];

/** Alice's stones, whoever moves: she makes them many, and Bob makes them few. */
export const second = `n = len(piles)
alice[i][m] = 0 if i >= n
alice[i][m] = max(sum(piles[i:i+x]) + bob[i+x][max(m, x)] for x in 1..min(2*m, n-i))
bob[i][m] = 0 if i >= n
bob[i][m] = min(alice[i+x][max(m, x)] for x in 1..min(2*m, n-i))
answer = alice[0][1]`;

const withMoves = (next, least = '1') => `dp[i][m] = sum(piles[i:]) if i + 2*m >= len(piles)
dp[i][m] = max(sum(piles[i:]) - dp[i+x][${next}] for x in ${least}..2*m)
answer = dp[0][1]`;

export const wrong = {
  'as many piles as are allowed': [withMoves('max(m, x)', '2*m'), 'piles=3,4,1,5,2,8', 7],
  'M becomes x': [withMoves('x'), 'piles=1,1,1,1,1,1,1,2,1', 5],
  'M never grows': [withMoves('m'), 'piles=2,7,9,4,4', 13],
  'the lead is the answer': [
    `n = len(piles)
dp[n][m] = 0
dp[i][m] = max(sum(piles[i:i+x]) - dp[i+x][max(m, x)] for x in 1..min(2*m, n-i))
answer = dp[0][1]`,
    'piles=4,5,1',
    8,
  ],
};
