function matrixChain(dims: number[]): number {
  const n = dims.length - 1;
  const dp = Array.from({ length: n }, (): number[] => []); // @start
  for (let i = 0; i < n; i++) dp[i][i] = 0; // @base
  for (let gap = 1; gap < n; gap++)
    for (let i = 0, j = gap; j < n; i++, j++) {
      let best = Infinity;
      for (let k = i; k < j; k++) // @split
        best = Math.min(best, dp[i][k] + dp[k + 1][j] // @split; left: dp[i][k]; right: dp[k + 1][j]
          + dims[i] * dims[k + 1] * dims[j + 1]); // @split
      dp[i][j] = best; // @split
    }
  return dp[0][n - 1]; // @answer
}
