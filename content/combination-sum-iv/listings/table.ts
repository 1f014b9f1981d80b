function combinationSum4(nums: number[], target: number): number {
  const dp = Array<number>(target + 1).fill(0); // @start
  dp[0] = 1; // @base
  for (let t = 1; t <= target; t++) {
    for (const x of nums) {
      if (x <= t) dp[t] += dp[t - x]; // @add; last: dp[t - x]
    }
  }
  return dp[target]; // @answer
}
