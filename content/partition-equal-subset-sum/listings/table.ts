function canPartition(nums: number[]): boolean {
  const n = nums.length;
  const total = nums.reduce((sum, x) => sum + x, 0);
  if (total % 2 === 1) return false; // @odd
  const half = total / 2;
  const dp = Array.from({ length: n + 1 }, () => Array<boolean>(half + 1).fill(false)); // @base
  dp[0][0] = true; // @base
  for (let i = 1; i <= n; i++) {
    const x = nums[i - 1];
    for (let s = 0; s <= half; s++) {
      const leave = dp[i - 1][s]; // @large choose; leave: dp[i - 1][s]
      const take = x <= s && dp[i - 1][s - x]; // @choose; take: dp[i - 1][s - x]
      dp[i][s] = leave || take; // @large choose
    }
  }
  return dp[n][half]; // @answer
}
