function lengthOfLIS(nums: number[]): number {
  const dp = Array<number>(nums.length); // @start
  for (let i = 0; i < nums.length; i++) {
    let best = 1; // @base
    for (let j = 0; j < i; j++) {
      if (nums[j] < nums[i]) best = Math.max(best, dp[j] + 1); // @extend; extend: dp[j]
    }
    dp[i] = best; // @base extend
  }
  return Math.max(...dp); // @answer
}
