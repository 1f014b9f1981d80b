import { min, range, sum } from 'd3';

const ordersOf = (keys) =>
  keys.length === 0
    ? [[]]
    : keys.flatMap((key, at) => ordersOf(keys.toSpliced(at, 1)).map((rest) => [key, ...rest]));

/** Inserts the keys into a search tree in every order. */
export function bruteForce({ freq }) {
  return min(ordersOf(range(freq.length)), (order) => {
    const top = { key: -1 };
    return sum(order, (key) => {
      let [node, depth] = [top, 0];
      for (; node.key !== key; depth++) node = node[key < node.key ? 'left' : 'right'] ??= { key };
      return freq[key] * depth;
    });
  });
}

export const tooLarge = ({ freq }) => freq.length > 6;

export const known = [
  ['freq=34,8,50', 142],
  ['freq=34,50', 118],
  ['freq=4,2,6,3', 26],
  ['freq=4,5,1,2,6', 35],
  ['freq=5,4,4', 22],
  ['freq=5', 5],
  ['freq=0,0', 0],
];

/** The state has the depth of the subtree's root, so no total is needed. */
export const second = `f[i][j][depth] = 0 if i > j
f[i][j][depth] = min(freq[r] * depth + f[i][r-1][depth+1] + f[r+1][j][depth+1] for r in i..j)
answer = f[0][len(freq)-1][1]`;

const withRoots = (cost, condition = 'true') => `dp[i][i] = 0
dp[i][j] = min(${cost} + dp[i][r] + dp[r+1][j] for r in i..j-1 if ${condition})
answer = dp[0][len(freq)]`;
const ALL = 'sum(freq[i:j])';

export const wrong = {
  'the most frequent key is the root': [
    withRoots(ALL, 'freq[r] == max(freq[i:j])'),
    'freq=5,4,4',
    25,
  ],
  'the middle key is the root': [withRoots(ALL, 'r == (i + j) // 2'), 'freq=9,1,1', 21],
  'only the root is paid for': [withRoots('freq[r]'), 'freq=5,4,4', 13],
  'the root has depth 0': [withRoots(`${ALL} - freq[r]`), 'freq=5', 0],
};
