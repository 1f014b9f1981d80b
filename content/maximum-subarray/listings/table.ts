function maxSubArray(nums: number[]): number {
  const dp = Array<number>(nums.length); // @start
  dp[0] = nums[0]; // @base
  for (let i = 1; i < nums.length; i++) {
    dp[i] = Math.max(dp[i - 1] + nums[i], nums[i]); // @choose; extend: dp[i - 1]
  }
  return dp.reduce((a, b) => Math.max(a, b)); // @answer
}
