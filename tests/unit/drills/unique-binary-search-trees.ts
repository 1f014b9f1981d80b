/** Grows every shape, one leaf at a time. A dot is an empty place, and a shape fixes its keys. */
export function bruteForce({ n }) {
  const grown = (tree) =>
    [...tree.matchAll(/\./g)].map(
      ({ index }) => `${tree.slice(0, index)}(..)${tree.slice(index + 1)}`,
    );
  let trees = ['.'];
  for (let size = 0; size < n; size++) trees = [...new Set(trees.flatMap(grown))];
  return trees.length;
}

export const tooLarge = ({ n }) => n > 10;

export const known = [
  ['n=3', 5],
  ['n=1', 1],
  ['n=4', 14],
  ['n=19', 1767263190],
];

/** A tree is a row of balanced brackets. The state is how many have been opened and closed. */
export const second = `f[opened][closed] = 0 if closed > opened
f[opened][0] = 1
f[opened][closed] = f[opened-1][closed] + f[opened][closed-1]
answer = f[n][n]`;

const withCases = (base, term) => `${base}
dp[i] = sum(${term} for r in 1..i)
answer = dp[n]`;

export const wrong = {
  'the two sides are added': [withCases('dp[i] = 1 if i < 2', 'dp[r-1] + dp[i-r]'), 'n=2', 4],
  'there is no empty tree': [withCases('dp[i] = i if i < 2', 'dp[r-1] * dp[i-r]'), 'n=3', 1],
  'every order of insertion gives another tree': [withCases('dp[0] = 1', 'dp[i-1]'), 'n=3', 6],
};
