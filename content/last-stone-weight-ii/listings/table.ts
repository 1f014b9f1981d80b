function lastStoneWeightII(stones: number[]): number {
  const n = stones.length;
  const total = stones.reduce((sum, x) => sum + x, 0);
  const half = Math.floor(total / 2);
  const dp = Array.from({ length: n + 1 }, () => // @base
    Array<number>(half + 1).fill(0)); // @base
  for (let i = 1; i <= n; i++) {
    const x = stones[i - 1];
    for (let c = 0; c <= half; c++) {
      if (x > c) dp[i][c] = dp[i - 1][c]; // @heavy; leave: dp[i - 1][c]
      else dp[i][c] = Math.max(dp[i - 1][c], // @choose; leave: dp[i - 1][c]
        dp[i - 1][c - x] + x); // @choose; take: dp[i - 1][c - x] + x
    }
  }
  return total - 2 * dp[n][half]; // @answer
}
