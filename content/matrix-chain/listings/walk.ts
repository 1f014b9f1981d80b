// A cheapest order, written with brackets, as in ((A0 A1) A2).
function bestBrackets(dims: number[]): string {
  const n = dims.length - 1;
  const dp = Array.from({ length: n }, (): number[] => []);
  for (let i = 0; i < n; i++) dp[i][i] = 0;
  for (let gap = 1; gap < n; gap++)
    for (let i = 0, j = gap; j < n; i++, j++) {
      let best = Infinity;
      for (let k = i; k < j; k++)
        best = Math.min(best, dp[i][k] + dp[k + 1][j]
          + dims[i] * dims[k + 1] * dims[j + 1]);
      dp[i][j] = best;
    }

  function brackets(i: number, j: number): string { // @define
    if (i === j) return `A${i}`; // @base
    let k = i; // @split
    while (dp[i][j] !== dp[i][k] + dp[k + 1][j] // @split; left: dp[i][k]; right: dp[k + 1][j]
      + dims[i] * dims[k + 1] * dims[j + 1]) k++; // @split
    return `(${brackets(i, k)} ${brackets(k + 1, j)})`; // @split; left: brackets(i, k); right: brackets(k + 1, j)
  }
  return brackets(0, n - 1); // @start
}
