function longestPalindromeSubseq(s: string): number {
  const n = s.length;
  const dp = Array.from({ length: n }, () => Array<number>(n).fill(0)); // @start
  for (let i = 0; i < n; i++) dp[i][i] = 1; // @base
  for (let i = n - 2; i >= 0; i--)
    for (let j = i + 1; j < n; j++) {
      if (s[i] !== s[j])
        dp[i][j] = Math.max(dp[i + 1][j], dp[i][j - 1]); // @differ; left: dp[i + 1][j]; right: dp[i][j - 1]
      else if (i + 1 === j)
        dp[i][j] = 2; // @pair
      else
        dp[i][j] = dp[i + 1][j - 1] + 2; // @match; both: dp[i + 1][j - 1]
    }
  return dp[0][n - 1]; // @answer
}
