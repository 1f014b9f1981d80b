function rob(nums: number[]): number {
  const n = nums.length;
  const dp = Array<number>(n + 1); // @start
  dp[0] = 0; // @base
  dp[1] = nums[0]; // @first
  for (let i = 2; i <= n; i++) {
    const leave = dp[i - 1]; // @choose; leave: dp[i - 1]
    const take = dp[i - 2] + nums[i - 1]; // @choose; take: dp[i - 2]
    dp[i] = Math.max(leave, take); // @choose
  }
  return dp[n]; // @answer
}
