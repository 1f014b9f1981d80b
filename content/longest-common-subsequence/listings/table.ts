function longestCommonSubsequence(text1: string, text2: string): number {
  const [m, n] = [text1.length, text2.length];
  const dp = Array.from({ length: m + 1 }, (): number[] => []); // @start
  for (let i = 0; i <= m; i++)
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) dp[i][j] = 0; // @base
      else if (text1[i - 1] === text2[j - 1])
        dp[i][j] = dp[i - 1][j - 1] + 1; // @match; join: dp[i - 1][j - 1]
      else
        dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]); // @differ; above: dp[i - 1][j]; left: dp[i][j - 1]
    }
  return dp[m][n]; // @answer
}
