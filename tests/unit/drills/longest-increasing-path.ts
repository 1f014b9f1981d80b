import { cross, max, pairs, range, sort } from 'd3';

/** Tries every set of squares. In the order of their numbers, they must form a path. */
export function bruteForce({ matrix }) {
  const all = cross(range(matrix.length), range(matrix[0].length), (i, j) => [matrix[i][j], i, j]);
  const squares = sort(all, ([value]) => value);
  const isMove = ([[a, i, j], [b, p, q]]) => a < b && Math.abs(i - p) + Math.abs(j - q) === 1;
  const sets = range(2 ** all.length).map((set) => squares.filter((_, at) => (set >> at) & 1));
  return max(sets, (path) => (pairs(path).every(isMove) ? path.length : 0));
}

export const tooLarge = ({ matrix }) => matrix.flat().length > 9;

export const known = [
  ['matrix=[[9,9,4],[6,6,8],[2,1,1]]', 4],
  ['matrix=[[3,4,5],[3,2,6],[2,2,1]]', 4],
  ['matrix=[[1]]', 1],
  ['matrix=6,7,1;5,2,9;4,3,8', 6],
  ['matrix=1,2,3;8,9,4;7,6,5', 9],
  ['matrix=0,2147483647', 2],
];

const SIZE = 'm = len(matrix)\nn = len(matrix[0])';
const FOUR = '[[i+1, j], [i, j+1], [i-1, j], [i, j-1]]';
const larger = (squares) =>
  `for p, q in ${squares} if 0 <= p < m and 0 <= q < n and matrix[p][q] > matrix[i][j]`;

/** Whether a path of k squares starts at a square. */
export const second = `${SIZE}
f[1][i][j] = true
f[k][i][j] = f[k-1][i][j] and any(f[k-1][p][q] ${larger(FOUR)})
last[k] = last[k+1] if any(f[k+1][i][j] for i in 0..m-1 for j in 0..n-1) else k
answer = last[1]`;

const BEST = 'max(dp[i][j] for i in 0..m-1 for j in 0..n-1)';
const withParts = (squares, answer = BEST) => `${SIZE}
dp[i][j] = 1 + max(0, dp[p][q] ${larger(squares)})
answer = ${answer}`;
const DEFAULT = 'matrix=6,7,1;5,2,9;4,3,8';

export const wrong = {
  'only right and down': [withParts('[[i+1, j], [i, j+1]]'), DEFAULT, 3],
  'the path starts at the smallest number': [
    `least = min(min(row) for row in matrix)
${withParts(FOUR, BEST.replace(/\)$/, ' if matrix[i][j] == least)'))}`,
    DEFAULT,
    2,
  ],
  'the path starts at the top left': [withParts(FOUR, 'dp[0][0]'), 'matrix=2,1', 1],
  'moves are counted, not squares': [withParts(FOUR, `${BEST} - 1`), 'matrix=1', 0],
};
