import { cross, max, range } from 'd3';

/** Looks at every entry of every square. */
export function bruteForce({ matrix }) {
  const [rows, columns] = [range(matrix.length), range(matrix[0].length)];
  const isFull = ([top, left, side]) =>
    cross(range(side), range(side)).every(([i, j]) => matrix[top + i]?.[left + j] === '1');
  const squares = cross(rows, columns, range(matrix.length + 1));
  return max(squares.filter(isFull), ([, , side]) => side * side);
}

export const known = [
  ['matrix=10100;10111;11111;10010', 4],
  ['matrix=[["0","1"],["1","0"]]', 1],
  ['matrix=0', 0],
  ['matrix=0001', 1],
  ['matrix=01110;11110;11111;11111', 9],
];

/** A cell counts the 1s in a rectangle from the top left. */
export const second = `m = len(matrix)
n = len(matrix[0])
f[i][j] = 0 if i == 0 or j == 0
f[i][j] = f[i-1][j] + f[i][j-1] - f[i-1][j-1] + (1 if matrix[i-1][j-1] == "1" else 0)
answer = max(k * k for k in 0..min(m, n) for i in k..m for j in k..n
  if f[i][j] - f[i-k][j] - f[i][j-k] + f[i-k][j-k] == k * k)`;

const withParts = (terms, answer, first = 0) => `dp[i][j] = 0 if matrix[i][j] == "0"
dp[i][j] = 1 if i == 0 or j == 0
dp[i][j] = 1 + min(${terms})
side = max(0, dp[i][j] for i in ${first}..len(matrix)-1 for j in ${first}..len(matrix[0])-1)
answer = ${answer}`;
const TWO = 'dp[i-1][j], dp[i][j-1]';
const THREE = `${TWO}, dp[i-1][j-1]`;

export const wrong = {
  'no diagonal neighbour': [withParts(TWO, 'side * side'), 'matrix=01;11', 4],
  'only the diagonal neighbour': [withParts('dp[i-1][j-1], inf', 'side * side'), 'matrix=10;01', 4],
  'the side, not the area': [withParts(THREE, 'side'), 'matrix=11;11', 2],
  'the first row and column are not searched': [withParts(THREE, 'side * side', 1), 'matrix=1', 0],
};
