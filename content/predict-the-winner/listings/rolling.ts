function predictTheWinner(nums: number[]): boolean {
  const n = nums.length;
  const dp = Array<number>(n).fill(0); // @start
  for (let j = 0; j < n; j++) dp[j] = nums[j]; // @base
  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp[j]; // @choose; left: dp[j]
      const right = nums[j] - dp[j - 1]; // @choose; right: dp[j - 1]
      dp[j] = Math.max(left, right); // @choose
    }
  }
  return dp[n - 1] >= 0; // @answer
}
