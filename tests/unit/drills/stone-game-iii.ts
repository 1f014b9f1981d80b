import { greatest, range, sum } from 'd3';

/** Plays every game to its end, with both scores. */
function play(stones, scores, player) {
  if (stones.length === 0) return scores;
  const ends = range(1, Math.min(3, stones.length) + 1).map((count) => {
    const after = scores.with(player, scores[player] + sum(stones.slice(0, count)));
    return play(stones.slice(count), after, 1 - player);
  });
  return greatest(ends, (end) => end[player]);
}

export function bruteForce({ stoneValue }) {
  const [alice, bob] = play(stoneValue, [0, 0], 0);
  return ['Bob', 'Tie', 'Alice'][Math.sign(alice - bob) + 1];
}

export const known = [
  ['stoneValue=1,2,3,7', 'Bob'],
  ['stoneValue=1,2,3,-9', 'Alice'],
  ['stoneValue=1,2,3,6', 'Tie'],
  ['stoneValue=-1,-2,-3', 'Tie'],
  ['stoneValue=2,1,3,-2,4,7', 'Alice'],
  ['stoneValue=-1', 'Bob'],
  ['stoneValue=0', 'Tie'],
];

const judged = (cases, lead, tie = 'Tie') => `n = len(stoneValue)
${cases}
answer = "Alice" if ${lead} > 0 else "Bob" if ${lead} < 0 else "${tie}"`;
const [TAKEN, MOVES] = ['sum(stoneValue[i:i+x])', 'for x in 1..min(3, n-i)'];

/** Alice's own score, with an index for whose turn it is. */
export const second = judged(
  `f[i][turn] = 0 if i == n
f[i][turn] = max(${TAKEN} + f[i+x][1] ${MOVES}) if turn == 0
f[i][turn] = min(f[i+x][0] ${MOVES})`,
  '2 * f[0][0] - sum(stoneValue)',
);

const withCase = (value, tie) => judged(`dp[n] = 0\ndp[i] = ${value}`, 'dp[0]', tie);

export const wrong = {
  'the move that scores most now': [
    withCase(`max(${TAKEN} - dp[i+x] ${MOVES} if ${TAKEN} == max(${TAKEN} ${MOVES}))`),
    'stoneValue=2,1,3,-2,4,7',
    'Bob',
  ],
  'the maximum starts at 0': [
    withCase(`max(0, ${TAKEN} - dp[i+x] ${MOVES})`),
    'stoneValue=-1',
    'Tie',
  ],
  'the opponent’s lead is added': [
    withCase(`max(${TAKEN} + dp[i+x] ${MOVES})`),
    'stoneValue=2,1,1,9',
    'Alice',
  ],
  'Alice wins a tie': [
    withCase(`max(${TAKEN} - dp[i+x] ${MOVES})`, 'Alice'),
    'stoneValue=0',
    'Alice',
  ],
};
