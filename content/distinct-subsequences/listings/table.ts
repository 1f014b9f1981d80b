function numDistinct(s: string, t: string): number {
  const [m, n] = [s.length, t.length];
  const dp = Array.from({ length: m + 1 }, (): number[] => []); // @start
  for (let i = 0; i <= m; i++)
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) dp[i][j] = j === 0 ? 1 : 0; // @base
      else if (s[i - 1] === t[j - 1])
        dp[i][j] = dp[i - 1][j] + dp[i - 1][j - 1]; // @match; skip: dp[i - 1][j]; use: dp[i - 1][j - 1]
      else dp[i][j] = dp[i - 1][j]; // @differ; skip: dp[i - 1][j]
    }
  return dp[m][n]; // @answer
}
