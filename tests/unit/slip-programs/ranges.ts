// For each problem on ranges: a plain program that makes the slip it is given, or none.
import { minIndex, range, sum } from 'd3';

const { max, min } = Math;

/** Fills the upper triangle of a table of zeros, from the bottom row unless `fromTop`. */
function overRanges(n, fill, fromTop = false) {
  const dp = range(n + 1).map(() => Array(n + 1).fill(0));
  for (const i of fromTop ? range(n) : range(n - 1, -1, -1))
    for (let j = i; j < n; j++) dp[i][j] = fill(dp, i, j);
  return dp[0][n - 1];
}

function totalDroppingExtra(nums, i = 0, j = nums.length - 1) {
  const f = (from, to) => totalDroppingExtra(nums, from, to);
  if (j - i < 2) return max(nums[i], nums[j]);
  return max(
    nums[i] + min(f(i + 1, j - 1), f(i + 2, j - 1)),
    nums[j] + min(f(i + 1, j - 1), f(i, j - 2)),
  );
}

function leadSweepingLeftward(nums) {
  const dp = [...nums];
  for (let i = nums.length - 2; i >= 0; i--)
    for (let j = nums.length - 1; j > i; j--) dp[j] = max(nums[i] - dp[j], nums[j] - dp[j - 1]);
  return dp.at(-1);
}

function leadOfGreedyPlayers([...nums]) {
  let lead = 0;
  for (let sign = 1; nums.length > 0; sign = -sign)
    lead += sign * (nums[0] >= nums.at(-1) ? nums.shift() : nums.pop());
  return lead;
}

export const programs = {
  'predict-the-winner'({ nums }, slip) {
    if (slip === 'dropped-extra') return totalDroppingExtra(nums);
    if (slip === 'stale-slot') return leadSweepingLeftward(nums);
    if (slip === 'greedy') return leadOfGreedyPlayers(nums);
    function fill(dp, i, j) {
      if (i === j) return slip === 'diagonal-zero' ? 0 : nums[i];
      const [a, b, below, beside] = [nums[i], nums[j], dp[i + 1][j], dp[i][j - 1]];
      return (
        {
          'added-lead': max(a + below, b + beside),
          'worse-end': min(a - below, b - beside),
          'larger-number': max(a, b),
          'swapped-neighbours': max(a - beside, b - below),
          'subtracted-backwards': max(below - a, beside - b),
        }[slip] ?? max(a - below, b - beside)
      );
    }
    const lead = overRanges(nums.length, fill, slip === 'unfilled-below');
    return { 'flipped-sign': -lead, 'own-total': (lead + sum(nums)) / 2 }[slip] ?? lead;
  },

  'longest-palindromic-subsequence'({ s }, slip) {
    const length = overRanges(s.length, (dp, i, j) => {
      if (i === j) return slip === 'diagonal-zero' ? 0 : 1;
      const [inside, shorter] = [dp[i + 1][j - 1], max(dp[i + 1][j], dp[i][j - 1])];
      if (s[i] !== s[j]) return slip === 'both-dropped' ? inside : shorter;
      return { 'one-end': shorter + 1, 'plus-one': inside + 1 }[slip] ?? inside + 2;
    });
    return length ?? -Infinity;
  },

  'matrix-chain'({ dims }, slip) {
    if (slip === 'greedy') {
      let paid = 0;
      while (dims.length > 2) {
        const costs = range(dims.length - 2).map((k) => dims[k] * dims[k + 1] * dims[k + 2]);
        paid += min(...costs);
        dims = dims.toSpliced(minIndex(costs) + 1, 1);
      }
      return paid;
    }
    function fill(dp, i, j) {
      let best = i === j || slip === 'zero-start' ? 0 : Infinity;
      for (let k = i; k < j; k++) {
        const sizes = slip === 'wrong-sizes' ? dims[k] * dims[j] : dims[k + 1] * dims[j + 1];
        best = min(best, dp[i][k] + dp[k + 1][j] + dims[i] * sizes);
      }
      return best;
    }
    return overRanges(dims.length - 1, fill, slip === 'unfilled-below');
  },

  'burst-balloons'({ nums }, slip) {
    const v = [1, ...nums, 1];
    return overRanges(v.length, (dp, i, j) => {
      const coins = range(i + 1, j).map((k) => {
        const sides = slip === 'burst-first' ? v[k - 1] * v[k + 1] : v[i] * v[j];
        return dp[i][k] + dp[slip === 'split-after' ? k + 1 : k][j] + v[k] * sides;
      });
      return coins.length === 0 ? 0 : (slip === 'least' ? min : max)(...coins);
    });
  },
};
