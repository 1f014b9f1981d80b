function minCostClimbingStairs(cost: number[]): number {
  const n = cost.length;
  const dp = Array<number>(n + 1); // @start
  dp[0] = dp[1] = 0; // @base
  for (let i = 2; i <= n; i++) {
    const one = dp[i - 1] + cost[i - 1]; // @choose; one: dp[i - 1]
    const two = dp[i - 2] + cost[i - 2]; // @choose; two: dp[i - 2]
    dp[i] = Math.min(one, two); // @choose
  }
  return dp[n]; // @answer
}
