function minDistance(word1: string, word2: string): number {
  const [m, n] = [word1.length, word2.length];
  const dp = Array.from({ length: m + 1 }, (): number[] => []); // @start
  for (let i = 0; i <= m; i++)
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) dp[i][j] = i === 0 ? j : i; // @base
      else if (word1[i - 1] === word2[j - 1])
        dp[i][j] = dp[i - 1][j - 1]; // @match; keep: dp[i - 1][j - 1]
      else
        dp[i][j] = 1 + Math.min(dp[i - 1][j - 1], // @edit; replace: dp[i - 1][j - 1]
          dp[i - 1][j], dp[i][j - 1]); // @edit; delete: dp[i - 1][j]; insert: dp[i][j - 1]
    }
  return dp[m][n]; // @answer
}
