// For each problem on a grid or two sequences: a plain program that makes the slip it is given.
import { range } from 'd3';

const { max, min } = Math;

/** Calls `fill` for each cell past the border of a table with one more row and column than items. */
function overPrefixes(a, b, border, fill) {
  const dp = range(a.length + 1).map((i) => range(b.length + 1).map((j) => border(i, j)));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const near = { diagonal: dp[i - 1][j - 1], above: dp[i - 1][j], left: dp[i][j - 1] };
      dp[i][j] = fill(a[i - 1] === b[j - 1], near);
    }
  }
  return dp;
}

const corner = (dp) => dp.at(-1).at(-1);

export const programs = {
  'minimum-path-sum'({ grid }, slip) {
    if (slip === 'greedy') {
      let [i, j, paid] = [0, 0, grid[0][0]];
      while (i + j < grid.length + grid[0].length - 2) {
        if ((grid[i + 1]?.[j] ?? Infinity) < (grid[i][j + 1] ?? Infinity)) i++;
        else j++;
        paid += grid[i][j];
      }
      return paid;
    }
    const dp = structuredClone(grid);
    const edge = slip === 'zero-edge' ? 0 : Infinity;
    for (const i of grid.keys()) {
      for (const j of range(i === 0 ? 1 : 0, grid[0].length)) {
        const [above, left] = [dp[i - 1]?.[j] ?? edge, dp[i][j - 1] ?? edge];
        let before = min(above, left);
        if (slip === 'cheaper-neighbour' && i > 0 && j > 0)
          before = grid[i - 1][j] <= grid[i][j - 1] ? above : left;
        dp[i][j] = before + (slip === 'no-own-cost' ? 0 : grid[i][j]);
      }
    }
    return corner(dp);
  },

  'unique-paths-ii'({ grid }, slip) {
    const dp = grid.map(() => []);
    for (const i of grid.keys()) {
      for (const j of grid[0].keys()) {
        const [above, left] = [dp[i - 1]?.[j] ?? 0n, dp[i][j - 1] ?? 0n];
        if (grid[i][j] && slip !== 'through-obstacles') dp[i][j] = 0n;
        else if (i + j === 0 || (slip === 'edge-of-ones' && i * j === 0)) dp[i][j] = 1n;
        else if (slip === 'smaller-neighbour' && i * j > 0) dp[i][j] = above < left ? above : left;
        else dp[i][j] = above + left;
      }
    }
    return corner(dp);
  },

  'longest-common-subsequence'({ text1, text2 }, slip) {
    if (slip === 'lost-diagonal') {
      const row = Array(text2.length + 1).fill(0);
      for (const a of text1)
        for (const [j, b] of text2.entries())
          row[j + 1] = a === b ? row[j] + 1 : max(row[j + 1], row[j]);
      return row.at(-1);
    }
    function fill(isMatch, { diagonal, above, left }) {
      if (!isMatch) return slip === 'zero-mismatch' ? 0 : max(above, left);
      if (slip === 'neighbour-plus-one') return max(above, left) + 1;
      return slip === 'no-plus-one' ? diagonal : diagonal + 1;
    }
    return corner(overPrefixes(text1, text2, () => 0, fill));
  },

  'repeated-subarray'({ nums1, nums2 }, slip) {
    function fill(isMatch, { diagonal, above, left }) {
      if (isMatch) return slip === 'always-one' ? 1 : diagonal + 1;
      if (slip === 'copy-lesson') return max(above, left);
      return slip === 'keep-diagonal' ? diagonal : 0;
    }
    const dp = overPrefixes(nums1, nums2, () => 0, fill);
    return slip === 'last-cell' ? corner(dp) : max(...dp.flat());
  },

  'edit-distance'({ word1, word2 }, slip) {
    if (slip === 'by-position')
      return range(max(word1.length, word2.length)).filter((i) => word1[i] !== word2[i]).length;
    function fill(isMatch, { diagonal, above, left }) {
      if (isMatch) return slip === 'paid-match' ? diagonal + 1 : diagonal;
      if (slip === 'no-replace') return min(above, left) + 1;
      return min(diagonal, above, left) + (slip === 'free-edit' ? 0 : 1);
    }
    return corner(overPrefixes(word1, word2, (i, j) => (slip === 'zero-bases' ? 0 : i + j), fill));
  },

  'distinct-subsequences'({ s, t }, slip) {
    function fill(isMatch, { diagonal, above, left }) {
      if (!isMatch) return slip === 'skip-in-t' ? above + left : above;
      if (slip === 'max-for-sum') return above > diagonal ? above : diagonal;
      return slip === 'copy-lesson' ? diagonal : above + diagonal;
    }
    return corner(overPrefixes(s, t, (_, j) => (j === 0 && slip !== 'empty-zero' ? 1n : 0n), fill));
  },
};
