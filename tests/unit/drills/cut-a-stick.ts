import { max, min } from 'd3';

/** Tries every order of the cuts, on one whole stick. */
export function bruteForce({ n, cuts }, made = [0, n]) {
  const costOf = (cut) => min(made.filter((at) => at > cut)) - max(made.filter((at) => at < cut));
  const rest = cuts.filter((cut) => !made.includes(cut));
  return min(rest, (cut) => costOf(cut) + bruteForce({ n, cuts }, [...made, cut])) ?? 0;
}

export const tooLarge = ({ cuts }) => cuts.length > 6;

export const known = [
  ['n=7&cuts=1,3,4,5', 16],
  ['n=9&cuts=5,6,1,4,2', 22],
  ['n=2&cuts=1', 2],
];

/** A piece is its two positions. */
export const second = `f[a][b] = 0 if not any(a < c < b for c in cuts)
f[a][b] = b - a + min(f[a][c] + f[c][b] for c in cuts if a < c < b)
answer = f[0][n]`;

const withCase = (x, general) => `x = ${x}
dp[i][j] = 0 if j == i + 1
dp[i][j] = x[j] - x[i] + ${general}
answer = dp[0][len(x)-1]`;
const [SORTED, BEST] = ['sorted(cuts + [0, n])', 'min(dp[i][k] + dp[k][j] for k in i+1..j-1)'];
const offCentre = (k) => `abs(2 * x[${k}] - x[i] - x[j])`;

export const wrong = {
  'the cuts are not sorted': [withCase('[0] + cuts + [n]', BEST), 'n=3&cuts=2,1', 4],
  'the cut nearest to the middle comes first': [
    withCase(
      SORTED,
      `min(dp[i][k] + dp[k][j] for k in i+1..j-1 if ${offCentre('k')} == min(${offCentre('q')} for q in i+1..j-1))`,
    ),
    'n=10&cuts=5,4,6',
    20,
  ],
  'only an outermost cut can come first': [
    withCase(SORTED, 'min(dp[i+1][j], dp[i][j-1])'),
    'n=4&cuts=1,2,3',
    9,
  ],
};
