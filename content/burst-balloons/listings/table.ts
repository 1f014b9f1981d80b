function maxCoins(nums: number[]): number {
  const v = [1, ...nums, 1]; // @start
  const n = v.length; // @start
  const dp = Array.from({ length: n - 1 }, (): number[] => []); // @start
  for (let i = 0; i < n - 1; i++) dp[i][i + 1] = 0; // @base
  for (let gap = 2; gap < n; gap++)
    for (let i = 0, j = gap; j < n; i++, j++) {
      let best = 0;
      for (let k = i + 1; k < j; k++) // @last
        best = Math.max(best, dp[i][k] + dp[k][j] // @last; left: dp[i][k]; right: dp[k][j]
          + v[i] * v[k] * v[j]); // @last
      dp[i][j] = best; // @last
    }
  return dp[0][n - 1]; // @answer
}
