// The row and column of each cell on a cheapest path, from the top left.
function cheapestPath(grid: number[][]): number[][] {
  const [m, n] = [grid.length, grid[0].length];
  const dp = grid.map(() => Array<number>(n).fill(0));
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      if (i === 0 && j === 0) dp[i][j] = grid[i][j];
      else if (i === 0) dp[i][j] = dp[i][j - 1] + grid[i][j];
      else if (j === 0) dp[i][j] = dp[i - 1][j] + grid[i][j];
      else {
        const best = Math.min(dp[i - 1][j], dp[i][j - 1]);
        dp[i][j] = best + grid[i][j];
      }
    }
  }

  let [i, j] = [m - 1, n - 1]; // @start
  const path = [[i, j]]; // @start
  while (i > 0 || j > 0) {
    if (j === 0 || (i > 0 && dp[i - 1][j] <= dp[i][j - 1])) i--; // @above; above: dp[i - 1][j]; left: dp[i][j - 1]
    else j--; // @left
    path.push([i, j]); // @above left
  }
  return path.reverse(); // @base
}
