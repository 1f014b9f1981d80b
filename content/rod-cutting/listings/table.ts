function rodCutting(prices: number[]): number {
  const n = prices.length;
  const dp = Array<number>(n + 1); // @start
  dp[0] = 0; // @base
  for (let j = 1; j <= n; j++) {
    let best = 0; // @choose
    for (let k = 1; k <= j; k++)
      best = Math.max(best, prices[k - 1] + dp[j - k]); // @choose; piece: dp[j - k]
    dp[j] = best; // @choose
  }
  return dp[n]; // @answer
}
