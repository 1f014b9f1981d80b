function predictTheWinner(nums: number[]): boolean {
  const n = nums.length;
  const dp = nums.map(() => Array<number>(n).fill(0)); // @start
  for (let i = 0; i < n; i++) dp[i][i] = nums[i]; // @base
  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp[i + 1][j]; // @choose; left: dp[i + 1][j]
      const right = nums[j] - dp[i][j - 1]; // @choose; right: dp[i][j - 1]
      dp[i][j] = Math.max(left, right); // @choose
    }
  }
  return dp[0][n - 1] >= 0; // @answer
}
