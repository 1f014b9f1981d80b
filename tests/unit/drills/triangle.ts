import { min, range, sum } from 'd3';

/** Tries every sequence of moves, where a 1 moves to the next position. */
export function bruteForce({ triangle }) {
  const placeIn = (row, moves) => sum(range(row), (at) => (moves >> at) & 1);
  return min(range(2 ** (triangle.length - 1)), (moves) =>
    sum(triangle, (numbers, row) => numbers[placeIn(row, moves)]),
  );
}

export const known = [
  ['triangle=[[2],[3,4],[6,5,7],[4,1,8,3]]', 11],
  ['triangle=[[-10]]', -10],
  ['triangle=-1;2,3;1,-1,-3', -1],
  ['triangle=2;3,4;6,5,1;4,7,8,2', 9],
];

const fromTop = (outside) => `n = len(triangle)
f[0][0] = triangle[0][0]
f[i][j] = ${outside} if j < 0 or j > i
f[i][j] = triangle[i][j] + min(f[i-1][j-1], f[i-1][j])
answer = min(f[n-1][j] for j in 0..n-1)`;

/** The cheapest way from the top to a number. */
export const second = fromTop('inf');

const DEFAULT = 'triangle=2;3,4;6,5,1;4,7,8,2';

export const wrong = {
  'always the smaller of the next two numbers': [
    `dp[i][j] = triangle[i][j] if i == len(triangle) - 1
dp[i][j] = triangle[i][j] + dp[i+1][j] if triangle[i+1][j] <= triangle[i+1][j+1]
dp[i][j] = triangle[i][j] + dp[i+1][j+1]
answer = dp[0][0]`,
    DEFAULT,
    17,
  ],
  'the smallest number of each row': [
    `dp[0] = 0
dp[i] = dp[i-1] + min(triangle[i-1])
answer = dp[len(triangle)]`,
    DEFAULT,
    8,
  ],
  'a place outside the triangle costs 0': [fromTop('0'), 'triangle=1;2,3', 2],
};
