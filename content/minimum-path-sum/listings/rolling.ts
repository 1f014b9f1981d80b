function minPathSum(grid: number[][]): number {
  const [m, n] = [grid.length, grid[0].length];
  const dp = Array<number>(n).fill(0); // @start
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      if (i === 0 && j === 0) dp[j] = grid[i][j]; // @base
      else if (i === 0) dp[j] = dp[j - 1] + grid[i][j]; // @top; left: dp[j - 1]
      else if (j === 0) dp[j] += grid[i][j]; // @side; above: dp[j]
      else dp[j] = Math.min(dp[j], dp[j - 1]) + grid[i][j]; // @choose; above: dp[j]; left: dp[j - 1]
    }
  }
  return dp[n - 1]; // @answer
}
