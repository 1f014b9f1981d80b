function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
  const [m, n] = [obstacleGrid.length, obstacleGrid[0].length];
  const dp = obstacleGrid.map(() => Array<number>(n).fill(0)); // @start
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      if (obstacleGrid[i][j] === 1) dp[i][j] = 0; // @blocked
      else if (i === 0 && j === 0) dp[i][j] = 1; // @base
      else if (i === 0) dp[i][j] = dp[i][j - 1]; // @top; left: dp[i][j - 1]
      else if (j === 0) dp[i][j] = dp[i - 1][j]; // @side; above: dp[i - 1][j]
      else dp[i][j] = dp[i - 1][j] + dp[i][j - 1]; // @both; above: dp[i - 1][j]; left: dp[i][j - 1]
    }
  }
  return dp[m - 1][n - 1]; // @answer
}
