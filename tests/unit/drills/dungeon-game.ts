import { cumsum, min, range } from 'd3';

/** Walks every path from the start, and notes its lowest running total. */
export function bruteForce({ dungeon }) {
  const length = dungeon.length + dungeon[0].length - 2;
  const paths = range(2 ** length).map((moves) => {
    let downs = 0;
    return range(length + 1).map((step) => {
      if (step > 0) downs += (moves >> (step - 1)) & 1;
      return dungeon[downs]?.[step - downs];
    });
  });
  const inside = paths.filter((path) => !path.includes(undefined));
  return min(inside, (path) => 1 - Math.min(0, ...cumsum(path)));
}

export const known = [
  ['dungeon=[[-2,-3,3],[-5,-10,1],[10,30,-5]]', 7],
  ['dungeon=[[0]]', 1],
  ['dungeon=100', 1],
  ['dungeon=1,-3,3;0,-2,0;-3,-3,-3', 3],
  ['dungeon=0,-3,5;-1,0,0;-4,-4,-4', 4],
  ['dungeon=0,-3,5;-1,0,0;-4,-4,0', 2],
];

const SIZE = 'm = len(dungeon)\nn = len(dungeon[0])';

/** The most health in a room after starting with h, and a binary search for the largest h that fails. */
export const second = `${SIZE}
f[h][i][j] = -inf if i < 0 or j < 0
f[h][0][0] = h + dungeon[0][0] if h + dungeon[0][0] > 0 else -inf
f[h][i][j] = -inf if max(f[h][i-1][j], f[h][i][j-1]) + dungeon[i][j] <= 0
f[h][i][j] = max(f[h][i-1][j], f[h][i][j-1]) + dungeon[i][j]
low[19] = 0
low[b] = low[b+1] if f[low[b+1] + 2**b][m-1][n-1] > 0 else low[b+1] + 2**b
answer = low[0] + 1`;

const backwards = (least, inside) => `${SIZE}
dp[i][j] = inf if i == m or j == n
dp[i][j] = max(${least}, ${least} - dungeon[i][j]) if i == m - 1 and j == n - 1
dp[i][j] = max(${inside}, min(dp[i+1][j], dp[i][j+1]) - dungeon[i][j])
answer = max(${least}, dp[0][0])`;

export const wrong = {
  'only the total of a path counts': [
    `${SIZE}
dp[i][j] = -inf if i < 0 or j < 0
dp[0][0] = dungeon[0][0]
dp[i][j] = dungeon[i][j] + max(dp[i-1][j], dp[i][j-1])
answer = max(1, 1 - dp[m-1][n-1])`,
    'dungeon=-2,-3,9',
    1,
  ],
  'forwards, keeping the path that has needed least': [
    `${SIZE}
total[0][0] = dungeon[0][0]
total[i][j] = dungeon[i][j] + total[i-1][j] if j == 0 or i > 0 and need[i-1][j] <= need[i][j-1]
total[i][j] = dungeon[i][j] + total[i][j-1]
need[0][0] = max(1, 1 - dungeon[0][0])
need[i][j] = max(1 - total[i][j], min(need[i-1][j] if i > 0, need[i][j-1] if j > 0))
answer = need[m-1][n-1]`,
    'dungeon=0,-3,5;-1,0,0;-4,-4,-4',
    6,
  ],
  'a cell may fall below 1': [backwards(1, '-inf'), 'dungeon=-2,9,-3', 1],
  'a health of 0 is enough': [backwards(0, 0), 'dungeon=-2', 2],
};
