import { range, sum } from 'd3';

/** Lays tiles on a real board in every way. Bits 2c and 2c + 1 are the squares of column c. */
export function bruteForce({ n }) {
  const board = 4 ** n - 1;
  const shapes = [0b0011, 0b0101, 0b1010, 0b0111, 0b1011, 0b1101, 0b1110];
  const tiles = range(n)
    .flatMap((column) => shapes.map((shape) => shape << (2 * column)))
    .filter((tile) => tile <= board);
  function ways(covered) {
    if (covered === board) return 1;
    const firstFree = ~covered & (covered + 1);
    const fitting = tiles.filter((tile) => tile & firstFree && !(tile & covered));
    return sum(fitting, (tile) => ways(covered | tile));
  }
  return ways(0);
}

export const tooLarge = ({ n }) => n > 12;

export const known = [
  ['n=3', 5],
  ['n=1', 1],
  ['n=4', 11],
  ['n=30', 312342182],
  ['n=1000', 979232805],
];

/** How many squares of each row are left. */
export const second = `f[a][b] = 0 if a < 0 or b < 0
f[0][0] = 1
f[a][a] = (f[a-1][a-1] + f[a-2][a-2] + f[a-1][a-2] + f[a-2][a-1]) % 1000000007
f[a][b] = f[a-2][b] + f[a-2][b-1] if a > b
f[a][b] = f[a][b-2] + f[a-1][b-2]
answer = f[n][n]`;

const withCase = (general) => `dp[i] = 0 if i < 0
dp[i] = 1 if i < 2
dp[i] = ${general}
answer = dp[n]`;

export const wrong = {
  'trominoes come only in blocks of three columns': [
    withCase('(dp[i-1] + dp[i-2] + 2 * dp[i-3]) % 1000000007'),
    'n=4',
    9,
  ],
  'the mirror image is forgotten': [
    withCase('(dp[i-1] + dp[i-2] + sum(dp[j] for j in 0..i-3)) % 1000000007'),
    'n=3',
    4,
  ],
  'no modulus': [withCase('2 * dp[i-1] + dp[i-3]'), 'n=30', 9312342245],
};
